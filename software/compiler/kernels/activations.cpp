#include "software/compiler/kernels/activations.h"

#include <cmath>
#include <numbers>

#include "models/arch/polynomial.h"

// Every exponent here is negative, so nothing overflows and the tails keep their relative accuracy.
namespace lacuna::compiler {
namespace {

Term horner(const Polynomial& polynomial, Term u) {
  Term sum = static_cast<double>(polynomial.front());
  for (std::size_t term = 1; term < polynomial.size(); ++term) {
    sum = mul_add(sum, u, static_cast<double>(polynomial[term]));
  }
  return sum;
}

// From e^-|w|, where w has the sign of x.
Term sigmoid_of(Term x, Term power) {
  const Term numerator = if_negative(x, power, 1);
  return numerator / (power + 1);
}

Term silu_of(Term x, Term power) { return x * sigmoid_of(x, power); }

// From e^-2|x|. Below 1/4 its difference from 1 would cancel, and Taylor's series takes over.
Term tanh_of(Term x, Term power) {
  const Term rising = 1 - power;
  const Term numerator = if_negative(x, power - 1, rising);
  const Term far = numerator / (power + 1);
  const Term square = x * x;
  const Term near = x * horner({-17.0L / 315, 2.0L / 15, -1.0L / 3, 1}, square);
  return if_negative(square - 1.0 / 16, near, far);
}

// From e^(-x^2/2). The normal distribution's tail beyond |x| is that power times a function that
// falls like r = 1 / (|x| + 4), and whose ratio to r is nearly a polynomial in r: within 1e-6 up to
// 15, where the power is 0.
Term normal_tail(Term x, Term power) {
  constexpr double kShift = 4;
  constexpr double kMiddle = (1 / kShift + 1 / (15 + kShift)) / 2;
  constexpr double kRadius = 1 / kShift - kMiddle;
  static const Polynomial ratio = interpolate(
      [](long double u) {
        const long double r = kMiddle + kRadius * u;
        const long double z = (1 / r - kShift) / std::numbers::sqrt2_v<long double>;
        return std::erfc(z) / 2 * std::exp(z * z) / r;
      },
      7);
  const Term r = 1 / (magnitude(x) + kShift);
  return horner(ratio, mul_add(r, 1 / kRadius, -kMiddle / kRadius)) * r * power;
}

Term gelu_of(Term x, Term power) {
  const Term tail = normal_tail(x, power);
  return x * if_negative(x, tail, 1 - tail);
}

// From e^(-x^2). Below 1/2 the difference from 1 would cancel, and Taylor's series takes over.
Term erf_of(Term x, Term power) {
  constexpr long double kSlope = 2 * std::numbers::inv_sqrtpi_v<long double>;
  const Term rising = mul_add(normal_tail(x * std::numbers::sqrt2, power), -2, 1);
  const Term far = if_negative(x, 0 - rising, rising);
  const Term square = x * x;
  const Term near =
      x * horner({kSlope / 216, -kSlope / 42, kSlope / 10, -kSlope / 3, kSlope}, square);
  return if_negative(square - 0.25, near, far);
}

// With x = m 2^e, it is e ln 2 + 2 artanh(s), where s = (m - 1) / (m + 1) is at most 1/5.
Term log_of(Term x) {
  const Term m = step(Opcode::kSignificand, x, x);
  const Term above = m - 1;
  const Term s = above / (m + 1);
  const Term rest = s * horner({2.0L / 9, 2.0L / 7, 2.0L / 5, 2.0L / 3, 2}, s * s);
  return mul_add(step(Opcode::kExponent, x, x), std::numbers::ln2, rest);
}

Term rounded(Term x) { return step(Opcode::kRound, x, x); }

// (-1)^n sin(x - half_turns pi). Pi has two parts, whose products the multiply-add does not round.
// The bounds matter only where x is too large for n to be right.
Term signed_sine(Term x, Term half_turns, Term n) {
  constexpr double kHigh = std::numbers::pi_v<float>;
  const Term coarse = mul_add(half_turns, -kHigh, x);
  const Term r = minimum(maximum(mul_add(half_turns, kHigh - std::numbers::pi, coarse), -2), 2);
  const Term sine =
      r * horner({-1.0L / 39916800, 1.0L / 362880, -1.0L / 5040, 1.0L / 120, -1.0L / 6, 1}, r * r);
  const Term odd = mul_add(rounded(n * 0.5), -2, n);
  return Formula::step(Opcode::kWhere, odd, 0 - sine, sine);
}

Term sin_of(Term x) {
  const Term n = rounded(x * std::numbers::inv_pi);
  return signed_sine(x, n, n);
}

Term cos_of(Term x) {
  const Term n = rounded(mul_add(x, std::numbers::inv_pi, 0.5));
  return signed_sine(x, n - 0.5, n);
}

Term square_of(Term x) { return x * x; }

// (1 + tanh(v)) / 2 is sigmoid(2v). The factor 2 sqrt(2 / pi) is left to the fitting unit.
Term gelu_cubic_of(Term x) { return x * mul_add(x * x, 0.044715, 1); }

}  // namespace

Recipe recipe_of(op::Function function) {
  switch (function) {
    case op::Function::kSigmoid:
      return {nullptr, {-1, true}, sigmoid_of};
    case op::Function::kTanh:
      return {nullptr, {-2, true}, tanh_of};
    case op::Function::kSilu:
      return {nullptr, {-1, true}, silu_of};
    case op::Function::kGelu:
      return {square_of, {-0.5}, gelu_of};
    case op::Function::kGeluTanh:
      return {gelu_cubic_of, {-2 * std::numbers::sqrt2 * std::numbers::inv_sqrtpi, true}, silu_of};
    case op::Function::kErf:
      return {square_of, {-1}, erf_of};
    case op::Function::kLog:
      return {.alone = log_of};
    case op::Function::kSin:
      return {.alone = sin_of};
    case op::Function::kCos:
      return {.alone = cos_of};
    case op::Function::kExp:
      break;
  }
  return {};
}

}  // namespace lacuna::compiler
