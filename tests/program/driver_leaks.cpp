// Mesa does not free all that it allocates. These two hooks excuse its leaks, and only its, so that
// LeakSanitizer can stay on for tests that draw.
#ifdef __SANITIZE_ADDRESS__

// An unloaded driver could be neither scanned for its pointers nor named in a suppression.
extern "C" int dlclose(void* /*library*/) { return 0; }

extern "C" const char* __lsan_default_suppressions() {
    return "leak:_dri.so\nleak:libEGL_mesa\nleak:libgallium\n";
}

#endif
