// Comes before every file, in C and in C++.

// Visual Studio's names for these take sizes too, which the checks make needless.
#define scanf_s scanf
#define fscanf_s fscanf
#define printf_s printf
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == 0)
#define strcpy_s(to, ...) NEMO_STRING_CALL(strcpy, to, __VA_ARGS__, __VA_ARGS__)
#define strcat_s(to, ...) NEMO_STRING_CALL(strcat, to, __VA_ARGS__, __VA_ARGS__)
#define NEMO_STRING_CALL(function, to, size, from, ...) function(to, from)
#define _strdup strdup

#ifdef __cplusplus
extern "C" {
#endif
// Takes the place of the body of a function that does not compile.
__attribute__((noreturn)) void nemo_notBuilt(int error);
char* gets(char* line);
int nemo_readKey(int echoes);
int nemo_isKeyPressed(void);
char* nemo_formatInteger(int number, char* text, int base);
#ifdef __cplusplus
}
#endif
