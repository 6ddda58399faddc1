#include "lang/vm/commands/commands.hpp"

#include <cmath>
#include <numbers>

namespace scurry {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

Value nearestValue(double real) {
    return static_cast<Value>(std::clamp<double>(std::round(real), INT32_MIN, INT32_MAX));
}

// The exact product is needed, which a double cannot always hold. Halves round up.
Value multiplyAndDivide(int a, int b, int divisor) {
    if (divisor == 0)
        throw ScriptError("division by zero");
    const std::int64_t positive = std::abs(std::int64_t{divisor});
    const std::int64_t shifted = std::int64_t{a} * b * (divisor < 0 ? -1 : 1) + positive / 2;
    const std::int64_t floor = shifted / positive - (shifted % positive < 0 ? 1 : 0);
    return static_cast<Value>(std::clamp<std::int64_t>(floor, INT32_MIN, INT32_MAX));
}

// Folding into the first quarter turn, and knowing the one sine there that is an exact half, keeps results
// symmetrical and the same with every maths library.
Value sine(std::int64_t degrees, int scale) {
    const auto angle = static_cast<int>((degrees % 360 + 360) % 360);
    const int folded = 90 - std::abs(angle % 180 - 90);
    const double magnitude = folded == 30 ? 0.5 : std::sin(folded * radiansPerDegree);
    return nearestValue((angle < 180 ? magnitude : -magnitude) * scale);
}

} // namespace

void addMathCommands(Builtins& builtins) {
    builtins.topic("Math");
    builtins.addInstruction("abs", {"number"}, "Returns the number without its sign.", Op::Abs, "v");
    builtins.addInstruction("sign", {"number"}, "Returns -1, 0 or 1.", Op::Sign, "v");
    builtins.addInstruction("sqrt", {"number"}, "Returns the square root, rounded to the nearest.", Op::Sqrt, "v");
    builtins.addInstruction("min", {"a", "b"}, "Returns the smaller of two numbers.", Op::Min, "vv");
    builtins.addInstruction("max", {"a", "b"}, "Returns the larger of two numbers.", Op::Max, "vv");
    builtins.add("clamp", {"number", "lowest", "highest"}, "Returns the nearest number between two bounds.",
                 [](int number, int lowest, int highest) {
                     if (lowest > highest)
                         throw ScriptError("the lowest bound is above the highest");
                     return std::clamp(number, lowest, highest);
                 });
    builtins.add("multdiv", {"a", "b", "divisor"}, "Returns a * b / divisor, rounded and without overflowing.",
                 [](int a, int b, int divisor) { return multiplyAndDivide(a, b, divisor); });
    builtins.add("sine", {"degrees", {"scale", 1000}}, "Returns the sine of an angle times the scale, rounded.",
                 [](int degrees, int scale) { return sine(degrees, scale); });
    builtins.add("cosine", {"degrees", {"scale", 1000}}, "Returns the cosine of an angle times the scale, rounded.",
                 [](int degrees, int scale) { return sine(std::int64_t{degrees} + 90, scale); });
    builtins.add("arc tangent", {"y", "x"},
                 "Returns the angle of a direction in degrees, from -179 to 180. 0 is right and 90 is down the screen.",
                 [](int y, int x) {
                     const Value degrees = nearestValue(std::atan2(y, x) / radiansPerDegree);
                     return degrees == -180 ? 180 : degrees;
                 });
    builtins.add("distance", {"x1", "y1", {"x2", 0}, {"y2", 0}}, "Returns the distance between two points, rounded.",
                 [](int x1, int y1, int x2, int y2) {
                     const double across = static_cast<double>(x1) - x2;
                     const double down = static_cast<double>(y1) - y2;
                     return nearestValue(std::sqrt(across * across + down * down));
                 });
    builtins.addInstruction("dir x", {"direction"}, "Returns 1 for right, -1 for left and otherwise 0.", Op::DirectionX,
                            "v");
    builtins.addInstruction("dir y", {"direction"}, "Returns 1 for down, -1 for up and otherwise 0.", Op::DirectionY,
                            "v");

    builtins.add("random", {"lowest", "highest"}, "Returns a random number, which may be either bound.",
                 [](Machine& machine, int lowest, int highest) { return machine.random(lowest, highest); });
    builtins.movesNothing();
    builtins.add("random choice", {"values"}, "Returns one of its arguments at random.",
                 [](Machine& machine, Rest values) {
                     return values.size() == 0 ? 0 : values[machine.random(0, values.size() - 1)];
                 });
    builtins.add("seed random", {"seed"}, "Makes the random numbers repeatable, or with 0 makes them unpredictable.",
                 [](Machine& machine, Host& host, int seed) { machine.seed(host.seedRandom(seed)); });
}

} // namespace scurry
