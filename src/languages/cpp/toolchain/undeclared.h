// A line of this file is added to a program that calls its function, and neither declares nor defines one of that name.

// Old C may call these without their headers. WebAssembly then needs their true types.
void srand(unsigned);
void srandom(unsigned);
double atof(const char*);
void qsort(void*, unsigned long, unsigned long, int (*)(const void*, const void*));
long long time(long long*);
long long clock(void);
double difftime(long long, long long);

// Visual Studio, MinGW and Turbo C have these, and students often write their own.
static int getch(void) { return nemo_readKey(0); }
static int getche(void) { return nemo_readKey(1); }
static int putch(int character) { return __builtin_printf("%c", character), character; }
static int _CrtDumpMemoryLeaks(void) { return 0; }
static void clrscr(void) {}
static void gotoxy(int x, int y) {}
static void textcolor(int color) {}
static void delay(unsigned milliseconds) {}
static void Sleep(unsigned milliseconds) {}
static int stricmp(const char* a, const char* b) { return __builtin_strcasecmp(a, b); }
static int strcmpi(const char* a, const char* b) { return __builtin_strcasecmp(a, b); }
static int _stricmp(const char* a, const char* b) { return __builtin_strcasecmp(a, b); }
static char* strupr(char* text) { for (char* c = text; *c; c++) if (*c >= 'a' && *c <= 'z') *c -= 32; return text; }
static char* strlwr(char* text) { for (char* c = text; *c; c++) if (*c >= 'A' && *c <= 'Z') *c += 32; return text; }
static char* strrev(char* text) { for (char *a = text, *b = a + __builtin_strlen(a), c; a < --b; a++) c = *a, *a = *b, *b = c; return text; }
static char* itoa(int number, char* text, int base) { return nemo_formatInteger(number, text, base); }
