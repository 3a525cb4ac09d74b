/* Best stretch: the best one that ends at a number either begins there or extends the best one
 * that ends just before. O(length). */
#include <stdio.h>

int main(void)
{
    int length;
    while (scanf("%d", &length) == 1 && length > 0) {
        int best = 0, ending_here = 0;
        for (int i = 0; i < length; i++) {
            int number;
            if (scanf("%d", &number) != 1) return 1;
            ending_here = ending_here > 0 ? ending_here + number : number;
            if (i == 0 || ending_here > best) best = ending_here;
        }
        printf("%d\n", best);
    }
    return 0;
}
