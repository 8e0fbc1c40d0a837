// Is linked with every program. Each function that has no body here is answered in runtime/.

#include <stdio_ext.h>
#include <unistd.h>

#include <charconv>
#include <cstdarg>

extern "C" {

// The hooks that are called most. They call out only when there is something to tell.

int nemo_site;
int nemo_fuel;
int nemo_isObserved;

void nemo_onLine();
void nemo_onTurn(int site);
void nemo_onPattern(int site, int pattern);
void nemo_onWrite(void* address);
void nemo_onOverflow(int site, long long a, long long b);
void nemo_onAccess(int site, size_t base, size_t address, size_t size);

void nemo_line(int site) {
  nemo_site = site;
  if (nemo_isObserved) nemo_onLine();
}

void nemo_turn(int site) {
  if (--nemo_fuel < 0) nemo_onTurn(site);
}

void nemo_use(int site, int value, int pattern) {
  if (value == pattern) nemo_onPattern(site, pattern);
}

#define CHECK_ARITHMETIC(name, Number)                                \
  void name(int site, int sign, Number a, Number b) {                 \
    Number result;                                                    \
    if (sign == '+'   ? __builtin_add_overflow(a, b, &result)         \
        : sign == '-' ? __builtin_sub_overflow(a, b, &result)         \
                      : __builtin_mul_overflow(a, b, &result))        \
      nemo_onOverflow(site, a, b);                                    \
  }
CHECK_ARITHMETIC(nemo_compute32, int)
CHECK_ARITHMETIC(nemo_compute64, long long)

void nemo_wrote(void* address) {
  if (nemo_isObserved) nemo_onWrite(address);
}

// For each 16 bytes above the stack, as far as the table goes, it has how many of them belong to a live block.
static unsigned char* const usable = reinterpret_cast<unsigned char*>(16);

static bool isPlainlyRight(size_t base, size_t end) {
  if (end - base > 256) return false;
  if (base < STACK_BYTES) return base > TABLE_BYTES && end <= STACK_BYTES;
  size_t grain = (base - STACK_BYTES) / 16, last = (end - 1 - STACK_BYTES) / 16;
  if (last >= TABLE_BYTES - 16) return false;
  // Each block ends in a gap, so full grains all the way mean that it is one block.
  while (grain < last && usable[grain] == 16) grain++;
  return grain == last && usable[last] > (end - 1) % 16;
}

void nemo_access(int site, size_t base, size_t address, size_t size) {
  if (nemo_isObserved || address < base || !isPlainlyRight(base, address + size)) nemo_onAccess(site, base, address, size);
}

// The room of a vector behind its last item is not usable.
void nemo_resized(const void* oldEnd, const void* newEnd) noexcept {
  size_t from = reinterpret_cast<size_t>(oldEnd) - STACK_BYTES, to = reinterpret_cast<size_t>(newEnd) - STACK_BYTES;
  size_t last = std::min<size_t>(std::max(from, to) / 16, TABLE_BYTES - 17);
  for (size_t grain = std::min(from, to) / 16; grain <= last; grain++)
    usable[grain] = grain < to / 16 ? 16 : grain == to / 16 ? to % 16 : 0;
}

// Memory. Every new and delete ends up here, a student's own versions too.

void* nemo_allocate(size_t bytes);
void nemo_free(void* block);
size_t nemo_sizeOf(void* block);

void* malloc(size_t bytes) { return nemo_allocate(bytes); }
void* aligned_alloc(size_t, size_t bytes) { return nemo_allocate(bytes); }
void* calloc(size_t count, size_t bytes) {
  const size_t total = std::min<uint64_t>(uint64_t(count) * bytes, SIZE_MAX);
  return memset(nemo_allocate(total), 0, total);
}
int posix_memalign(void** block, size_t, size_t bytes) { return *block = nemo_allocate(bytes), 0; }
void free(void* block) { nemo_free(block); }

void* realloc(void* old, size_t bytes) {
  void* block = nemo_allocate(bytes);
  if (old) memcpy(block, old, std::min(bytes, nemo_sizeOf(old)));
  nemo_free(old);
  return block;
}

// The C library's own names for these. Without them it would bring in its allocator.
void* __libc_malloc(size_t bytes) { return malloc(bytes); }
void* __libc_calloc(size_t count, size_t bytes) { return calloc(count, bytes); }
void __libc_free(void* block) { free(block); }

[[noreturn]] void nemo_assertFailed(const char* condition);
void __assert_fail(const char* condition, const char*, int, const char*) { nemo_assertFailed(condition); }

// It has left the standards, since it cannot know the room that it has. The checks know.
char* gets(char* line) {
  int length = 0, character;
  while ((character = getchar()) != EOF && character != '\n') line[length++] = character;
  line[length] = 0;
  return length > 0 || character != EOF ? line : nullptr;
}

// For system("pause") and system("cls").
int system(const char*) { return 0; }

// As on Windows, fflush(stdin) drops the rest of the line. Input comes a line at a time, so that is all that is buffered.
int __real_fflush(FILE* file);
int __wrap_fflush(FILE* file) { return file == stdin ? __fpurge(file) : __real_fflush(file); }

bool nemo_isKeyUsed();

// The keys of getch are typed as lines. A line of one character is that key, and any other ends with the Enter key.
int nemo_readKey(int echoes) {
  static char keys[256];
  static int count, next;
  if (!nemo_isKeyUsed()) return '\r';
  if (next == count) {
    next = 0;
    count = std::max<int>(0, read(0, keys, sizeof keys));
    if (count > 1 && keys[count - 2] == '\r') keys[--count - 1] = '\n';
    if (count == 2 && keys[1] == '\n') count = 1;
  }
  if (next == count) return '\r';
  unsigned char key = keys[next++];
  if (echoes) putchar(key);
  return key == '\n' ? '\r' : key;
}

// Now and then, so that a game moves on by itself, and a loop that waits for a key ends.
int nemo_isKeyPressed() {
  static unsigned calls;
  return ++calls % 8 == 0;
}

char* nemo_formatInteger(int number, char* text, int base) {
  long long value = base == 10 ? number : static_cast<long long>(static_cast<unsigned>(number));
  *std::to_chars(text, text + 33, value, base).ptr = 0;
  return text;
}

[[noreturn]] void nemo_startThread();
int __wrap_pthread_create(void*, void*, void*, void*) { nemo_startThread(); }

// What was printed before a crash must not be left in a buffer.
__attribute__((constructor(50))) static void nemo_start() { setvbuf(stdout, nullptr, _IONBF, 0); }

// Exceptions. The code that Clang makes for a call inside a try looks at these two.

int __THREW__;
int __threwValue;

// How libc++abi's descriptions of types begin.
struct CatchableType : std::type_info {
  virtual void unused1() const;
  virtual void unused2() const;
  virtual bool canCatch(const std::type_info* thrown, void*& object) const;
};

// Gives what the handler's variable is made from, or -1 if a handler for that type does not take the exception.
int nemo_match(const CatchableType* handler, const std::type_info* thrown, void* object) {
  return handler->canCatch(thrown, object) ? reinterpret_cast<int>(object) : -1;
}

const char* nemo_messageOf(const std::type_info* thrown, void* object) {
  auto as = [&](const std::type_info& type) { return static_cast<const CatchableType&>(type).canCatch(thrown, object); };
  if (as(typeid(std::exception))) return static_cast<std::exception*>(object)->what();
  if (as(typeid(std::string))) return static_cast<std::string*>(object)->c_str();
  return as(typeid(const char*)) ? static_cast<const char*>(object) : nullptr;
}

// The library was built without exceptions, and calls this where it would throw one. The format begins with its type.
[[noreturn]] void nemo_throwForLibrary(const char* format, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");

void nemo_throwForLibrary(const char* format, ...) {
  va_list rest;
  va_start(rest, format);
  auto is = [&](const char* type) { return strncmp(format, type, strlen(type)) == 0; };
  if (is("out_of_range")) throw std::out_of_range(va_arg(rest, const char*));
  if (is("invalid_argument")) throw std::invalid_argument(va_arg(rest, const char*));
  if (is("length_error")) throw std::length_error(va_arg(rest, const char*));
  if (is("runtime_error")) throw std::runtime_error(va_arg(rest, const char*));
  if (is("ios_base::failure")) throw std::ios_base::failure(va_arg(rest, const char*));
  if (is("bad_alloc")) throw std::bad_alloc();
  abort();
}
}
