// Hands memory and failed asserts to the tests. Every new and delete ends up here, a student's own versions too.

NEMO_IMPORT("allocate") void* nemo_allocate(size_t bytes);
NEMO_IMPORT("release") void nemo_release(void* block);
NEMO_IMPORT("sizeOf") size_t nemo_size_of(void* block);
NEMO_IMPORT("assertFailed") [[noreturn]] void nemo_assert_failed(const char* condition);

extern "C" {

void* malloc(size_t bytes) { return nemo_allocate(bytes); }
void* aligned_alloc(size_t, size_t bytes) { return nemo_allocate(bytes); }
void* calloc(size_t count, size_t bytes) { return memset(nemo_allocate(count * bytes), 0, count * bytes); }
int posix_memalign(void** block, size_t, size_t bytes) { return *block = nemo_allocate(bytes), 0; }
void free(void* block) { nemo_release(block); }

void* realloc(void* old, size_t bytes) {
  void* block = nemo_allocate(bytes);
  if (old) memcpy(block, old, bytes < nemo_size_of(old) ? bytes : nemo_size_of(old));
  nemo_release(old);
  return block;
}

// The C library's own names for these. Without them it would bring in its allocator.
void* __libc_malloc(size_t bytes) { return malloc(bytes); }
void* __libc_calloc(size_t count, size_t bytes) { return calloc(count, bytes); }
void __libc_free(void* block) { free(block); }

void __assert_fail(const char* condition, const char*, int, const char*) { nemo_assert_failed(condition); }

// For system("pause") and system("cls").
int system(const char*) { return 0; }

NEMO_EXPORT("output.flush") void nemo_flush() { fflush(stdout); }
}
