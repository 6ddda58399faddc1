#include "runtime/world/map/contact.hpp"

#include <array>
#include <limits>
#include <span>

namespace scurry {
namespace {

struct Vector {
    double x = 0;
    double y = 0;

    Vector operator-(Vector other) const { return {x - other.x, y - other.y}; }
    Vector operator*(double factor) const { return {x * factor, y * factor}; }
    double dot(Vector other) const { return x * other.x + y * other.y; }
    double cross(Vector other) const { return x * other.y - y * other.x; }
};

Vector vectorOf(Point point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

// Away from zero, except for what is only an error in the last digits.
int roundedOutwards(double value) {
    const double size = std::min<double>(std::ceil(std::abs(value) - 1e-6), std::numeric_limits<int>::max());
    return static_cast<int>(std::copysign(size, value));
}

// Looks at each edge of an outline in turn, with the centre of the circle as the origin.
class NearestEdge {
public:
    void consider(Vector from, Vector to) {
        const Vector edge = to - from;
        const double squaredLength = edge.dot(edge);
        const double along = squaredLength > 0 ? std::clamp(-from.dot(edge) / squaredLength, 0.0, 1.0) : 0;
        const Vector toCentre = edge * -along - from;
        if (toCentre.dot(toCentre) < squaredDistance) {
            squaredDistance = toCentre.dot(toCentre);
            nearestToCentre = toCentre;
            nearest = edge;
        }
        if ((from.y <= 0) != (to.y <= 0) && (from.cross(to) > 0) == (edge.y > 0))
            inside = !inside;
        doubleArea += from.cross(to);
    }

    Contact contact(int radius, bool closed) const {
        const double distance = std::sqrt(squaredDistance) * (closed && inside ? -1 : 1);
        const double depth = radius - distance;
        if (roundedOutwards(depth) <= 0)
            return {};
        const Vector normal = std::abs(distance) > 1e-6 ? nearestToCentre * (1 / distance) : outOfEdge();
        const Vector scaled = normal * Contact::normalLength;
        return {roundedOutwards(depth),
                {static_cast<int>(std::lround(scaled.x)), static_cast<int>(std::lround(scaled.y))},
                {roundedOutwards(normal.x * depth), roundedOutwards(normal.y * depth)}};
    }

private:
    // For a centre that is on the outline. Which side is out depends on the way the outline goes round.
    Vector outOfEdge() const {
        const double length = std::sqrt(nearest.dot(nearest));
        return length > 0 ? Vector{nearest.y, -nearest.x} * ((doubleArea < 0 ? -1 : 1) / length) : Vector{0, -1};
    }

    double squaredDistance = std::numeric_limits<double>::infinity();
    Vector nearestToCentre;
    Vector nearest;
    bool inside = false;
    double doubleArea = 0;
};

} // namespace

Contact contactOf(Circle circle, Rect rect) {
    const Vector first = vectorOf(rect.corner()) - vectorOf(circle.centre);
    const Vector last{first.x + rect.width, first.y + rect.height};
    // Games test a circle against many rectangles, and most are far away.
    if (std::max({first.x, first.y, -last.x, -last.y}) > circle.radius)
        return {};
    const std::array corners{first, Vector{last.x, first.y}, last, Vector{first.x, last.y}};
    NearestEdge edges;
    for (std::size_t i = 0; i < corners.size(); ++i)
        edges.consider(corners[i], corners[(i + 1) % corners.size()]);
    return edges.contact(circle.radius, true);
}

Contact contactOf(Circle circle, const MapObject& object, int scale) {
    const std::size_t count = object.points.size();
    const auto corner = [&](std::size_t i) { return vectorOf(object.points[i]) * scale - vectorOf(circle.centre); };
    NearestEdge edges;
    for (std::size_t i = 0; i < count; ++i)
        edges.consider(corner(i), corner(i + 1 < count ? i + 1 : object.hasInside() ? 0 : i));
    return count > 0 ? edges.contact(circle.radius, object.hasInside()) : Contact{};
}

} // namespace scurry
