#include "core/math/isa.h"

wb_isa wb_isa_best(void) {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? WB_ISA_AVX2 : WB_ISA_BASELINE;
#else
    return WB_ISA_BASELINE;
#endif
}

const char *wb_isa_name(wb_isa isa) {
    if (isa == WB_ISA_AVX2)
        return "avx2";
#ifdef __aarch64__
    return "neon (baseline)";
#else
    return "baseline";
#endif
}
