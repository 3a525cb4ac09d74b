/* Stands in for the header that programs written on Windows include for system("pause"). */
#include <stdlib.h>
#include <string.h>
