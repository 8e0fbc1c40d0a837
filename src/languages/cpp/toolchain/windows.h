// Stands in for <windows.h>, with what students use of it. There is no cursor, color or sound, so nothing has an effect.
#pragma once

typedef void* HANDLE;
typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef struct { SHORT X, Y; } COORD;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define CP_UTF8 65001
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128

static inline void Sleep(DWORD milliseconds) {}
static inline BOOL Beep(DWORD frequency, DWORD milliseconds) { return 1; }
static inline HANDLE GetStdHandle(DWORD which) { return (HANDLE)1; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD position) { return 1; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD color) { return 1; }
static inline BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO* info) { return info->dwSize = info->bVisible = 1; }
static inline BOOL SetConsoleCursorInfo(HANDLE console, const CONSOLE_CURSOR_INFO* info) { return 1; }
static inline BOOL SetConsoleOutputCP(unsigned codePage) { return 1; }
static inline BOOL SetConsoleCP(unsigned codePage) { return 1; }
static inline BOOL SetConsoleTitle(const char* title) { return 1; }
