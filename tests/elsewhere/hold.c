/* Holds a file open as Excel holds a workbook, until standard input ends: others may read it, and nothing more. */
#include <stdio.h>
#include <windows.h>

int main(int count, char **arguments) {
    if (count != 2) return 2;
    HANDLE file = CreateFileA(arguments[1], GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) return 1;
    puts("held");
    fflush(stdout);
    getchar();
    return 0;
}
