# Prints one part of a Markdown statement, chosen with -v part=NAME:
#   title          the first heading
#   description    all before the first section
#   input, output  those sections
#   sample-input, sample-output   the first two code blocks of the section Sample
#   hint           the rest of Sample, and any later section
#   body           all but the title and the sample's code blocks
# Headings may be English or Chinese.

BEGIN { section = "description" }

!fenced && /^# / && !titled {
  titled = 1
  if (part == "title") print substr($0, 3)
  next
}

!fenced && /^##+ / {
  heading = tolower($0)
  was = section
  if (heading ~ /^#+ +(sample|example)|样例/) { section = "hint"; sample = 1 }
  else if (heading ~ /^#+ +(input|输入)/ && !sample) section = "input"
  else if (heading ~ /^#+ +(output|输出)/ && !sample) section = "output"
  # Headings among the sample's blocks, such as "Sample output", go with them.
  if (section != was || (sample && blocks < 2)) {
    if (part == "body" && section != was) print
    next
  }
}

/^```/ {
  fenced = !fenced
  if (sample && fenced) blocks++
  if (sample && blocks <= 2) next
}

fenced && sample && blocks <= 2 {
  if (part == (blocks == 1 ? "sample-input" : "sample-output")) print
  next
}

section == part || part == "body" { print }
