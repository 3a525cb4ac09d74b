/* The input validator of an exported ICPC package. It reads standard input. */
#include "../kit/kit.h"

#include <stdio.h>
#include <string.h>

enum { VALID = 42, INVALID = 43, MOST_BYTES = 256 << 20 };

int main(void)
{
    Text input = text_read("-", MOST_BYTES), complaint = {0};
    const char *const bytes = text_string(&input);
    if (strlen(bytes) != input.size)
        text_printf(&complaint, "a NUL byte");
    else
        cases_validate(span_of(&input), &complaint);
    if (complaint.size) fprintf(stderr, "%s\n", complaint.bytes);
    return complaint.size ? INVALID : VALID;
}
