#pragma once

#include <cmath>
#include <numbers>

// Distances are in su (one sprite pixel) with y up. Angles are degrees, counter-clockwise from +x.
namespace echelon {

struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr double squared(double value)
{
    return value * value;
}

constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` points to the left of `a`.
constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

constexpr double lengthSquared(Vec2 vector)
{
    return dot(vector, vector);
}

inline double length(Vec2 vector)
{
    return std::sqrt(lengthSquared(vector));
}

/// Saves a square root.
inline double atLeastLengthOf(Vec2 vector)
{
    return std::abs(vector.x) + std::abs(vector.y);
}

inline double distance(Vec2 a, Vec2 b)
{
    return length(a - b);
}

/// A zero vector stays zero.
inline Vec2 withLength(Vec2 vector, double newLength)
{
    const double oldLength = length(vector);
    return oldLength > 0 ? vector * (newLength / oldLength) : vector;
}

constexpr Vec2 starboardOf(Vec2 heading)
{
    return {heading.y, -heading.x};
}

constexpr double degreesPerRadian = 180 / std::numbers::pi;

inline Vec2 unitAt(double degrees)
{
    const double radians = degrees / degreesPerRadian;
    return {std::cos(radians), std::sin(radians)};
}

inline double bearingOf(Vec2 vector)
{
    return std::atan2(vector.y, vector.x) * degreesPerRadian;
}

/// Into -180..180. Both ends keep their sign, which decides the turn toward a point dead astern.
constexpr double wrapDegrees(double degrees)
{
    while (degrees > 180)
        degrees -= 360;
    while (degrees < -180)
        degrees += 360;
    return degrees;
}

/// A place as seen from a ship's bridge.
struct Offset {
    double ahead = 0;
    double starboard = 0;

    bool operator==(const Offset&) const = default;
};

constexpr Offset toOffset(Vec2 vector, Vec2 heading)
{
    return {dot(vector, heading), dot(vector, starboardOf(heading))};
}

constexpr Vec2 fromOffset(Offset offset, Vec2 heading)
{
    return heading * offset.ahead + starboardOf(heading) * offset.starboard;
}

inline Offset offsetAt(double degreesClockwiseFromBow, double range)
{
    const Vec2 unit = unitAt(degreesClockwiseFromBow);
    return {unit.x * range, unit.y * range};
}

} // namespace echelon
