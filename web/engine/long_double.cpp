// Emscripten's C library works these three out in plain doubles, which LOG, EXP and ^ would show.
#include <cmath>

namespace {

constexpr long double ln2 = 0.693147180559945309417232121458176568L;

}  // namespace

extern "C" long double logl(long double x) {
  if (!(x > 0) || std::isinf(x)) return std::log(static_cast<double>(x));
  const int twos = std::ilogb(x * 0.7071L) + 1;
  const long double near_one = std::scalbn(x, -twos);
  const long double ratio = (near_one - 1) / (near_one + 1), square = ratio * ratio;
  long double sum = 0;
  for (int n = 37; n > 0; n -= 2) sum = sum * square + 1.0L / n;
  return twos * ln2 + 2 * ratio * sum;
}

extern "C" long double expl(long double x) {
  if (!(std::abs(x) < 12'000)) return std::exp(static_cast<double>(x));
  const auto twos = static_cast<int>(std::lround(x / ln2));
  const long double rest = x - twos * ln2;
  long double sum = 1;
  for (int n = 20; n > 0; --n) sum = 1 + sum * rest / n;
  return std::scalbn(sum, twos);
}

extern "C" long double powl(long double base, long double exponent) {
  if (base == 0 || exponent == 0 || !std::isfinite(base) || !std::isfinite(exponent))
    return std::pow(static_cast<double>(base), static_cast<double>(exponent));
  if (base < 0 && exponent != std::floor(exponent)) return NAN;
  const long double size = expl(exponent * logl(std::abs(base)));
  return base < 0 && std::fmod(exponent, 2) != 0 ? -size : size;
}
