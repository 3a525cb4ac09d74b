# The Markdown of a statement as HTML: paragraphs, headings, list items, code blocks and `code`.
# Anything else stays the text that it is.

function escaped(text) {
  gsub(/&/, "\\&amp;", text)
  gsub(/</, "\\&lt;", text)
  gsub(/>/, "\\&gt;", text)
  return text
}

function inline(text) {
  text = escaped(text)
  while (match(text, /`[^`]+`/))
    text = substr(text, 1, RSTART - 1) "<code>" substr(text, RSTART + 1, RLENGTH - 2) "</code>" \
      substr(text, RSTART + RLENGTH)
  return text
}

function begin(opening, closing) {
  if (pending != "") print pending
  printf "%s", opening
  pending = closing
}

/^```/ { if (fenced = !fenced) begin("<pre>", "</pre>"); else begin("", ""); next }
fenced { print escaped($0); next }
/^[ \t]*$/ { begin("", ""); next }
/^#+ / { sub(/^#+ /, ""); begin("<h4>" inline($0) "</h4>\n", ""); next }
/^[-*] / { begin("<p>&bull; " inline(substr($0, 3)) "\n", "</p>"); next }
{ if (pending == "") begin("<p>", "</p>"); print inline($0) }
END { begin("", "") }
