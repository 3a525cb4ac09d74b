/* Stands in for the header that programs written on Windows include to wait for a key. */
#include <stdio.h>
#define getch getchar
#define _getch getchar
