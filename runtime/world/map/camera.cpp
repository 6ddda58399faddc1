#include "runtime/world/map/camera.hpp"

#include "runtime/world/ranges.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/slices/layout.hpp"
#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/world.hpp"

#include <cmath>

namespace scurry {
namespace {

constexpr int lagPerPixel = 256;
constexpr int pacePerPixel = 65'536;

Point halfOf(Size size) {
    return {size.width / 2, size.height / 2};
}

// The nearest position that the map's edge mode allows.
Point allowed(const World& world, Point position) {
    const Size screen = world.screen.size;
    const Size map = world.map.pixelSize();
    if (world.map.settings.edgeMode != EdgeMode::Crop)
        return world.map.wrapPixel(position + halfOf(screen)) - halfOf(screen);
    const auto crop = [](int at, int room) { return room < 0 ? room / 2 : std::clamp(at, 0, room); };
    return {crop(position.x, map.width - screen.width), crop(position.y, map.height - screen.height)};
}

void moveTo(World& world, Point position) {
    world.camera.position = allowed(world, position);
    world.slices[handleOf(Layer::MapRoot)].position = Point{} - world.camera.position;
}

// The map pixel at the middle of what the camera follows, unless that has gone.
std::optional<Point> targetOf(const World& world) {
    const Camera& camera = world.camera;
    if (camera.mode == CameraMode::FollowsHero)
        return world.party.walkers[camera.target].position + halfOf(world.map.tileSize);
    if (camera.mode == CameraMode::FollowsNpc) {
        const Npc* npc = world.npcs.find(camera.target);
        return npc && npc->enabled ? std::optional(npc->position + halfOf(world.map.tileSize)) : std::nullopt;
    }
    const Slice* slice = world.slices.find(camera.target);
    if (!slice)
        return std::nullopt;
    const Rect box = screenRect(world, *slice);
    return box.corner() + halfOf(box.size()) + camera.position;
}

// A target at 2.5 pixels a tick moves 2 and 3 by turns, and looking ahead would magnify the difference. Two rounds of
// averaging, each over the square root of the look-ahead, shrink it by as much again.
void updatePace(Camera& camera, int Point::* axis, int velocity) {
    const int ticks = static_cast<int>(std::ceil(std::sqrt(std::max(camera.feel.lookAhead.*axis, 1))));
    camera.roughPace.*axis += (velocity * pacePerPixel - camera.roughPace.*axis) / ticks;
    camera.pace.*axis += (camera.roughPace.*axis - camera.pace.*axis) / ticks;
}

// Moves the aim along one axis towards where the target is heading, and returns its distance from the target.
int trail(Camera& camera, int Point::* axis, int velocity) {
    updatePace(camera, axis, velocity);
    int& lag = camera.lag.*axis;
    const std::int64_t ahead =
        std::int64_t{camera.pace.*axis} * camera.feel.lookAhead.*axis * lagPerPixel / pacePerPixel;
    const std::int64_t left = lag - std::int64_t{velocity} * lagPerPixel - ahead;
    lag = static_cast<int>(ahead + left * camera.feel.smoothing / 100);
    return floorDivide(lag + lagPerPixel / 2, lagPerPixel);
}

int beyondDeadZone(int distance, int deadZone) {
    return distance - std::clamp(distance, -deadZone / 2, deadZone / 2);
}

void follow(World& world, Point target) {
    Camera& camera = world.camera;
    const CameraFeel& feel = camera.feel;
    const Size screen = world.screen.size;
    const Point toTarget = pixelsBetween(world.map, camera.position + halfOf(screen), target + feel.offset);
    Point velocity = pixelsBetween(world.map, camera.lastTarget, target);
    camera.lastTarget = target;
    if (camera.tracking == Tracking::Glides) {
        velocity = camera.roughPace = camera.pace = {};
        camera.lag = toTarget * -lagPerPixel;
    }
    // A target that crosses half the screen in one tick has been put there, and has no speed to look ahead by.
    const bool jumps = camera.tracking == Tracking::Jumps || !Rect::at({}, screen).contains(velocity + halfOf(screen));
    camera.tracking = Tracking::Continues;
    if (jumps) {
        camera.lag = camera.roughPace = camera.pace = {};
        moveTo(world, camera.position + toTarget);
        return;
    }
    const Point toAim = toTarget + Point{trail(camera, &Point::x, velocity.x), trail(camera, &Point::y, velocity.y)};
    moveTo(world, camera.position + Point{beyondDeadZone(toAim.x, feel.deadZone.width),
                                          beyondDeadZone(toAim.y, feel.deadZone.height)});
}

void pan(World& world) {
    Camera& camera = world.camera;
    const Point wanted = camera.position + (camera.ticksLeft > 0 ? camera.step : Point{});
    moveTo(world, wanted);
    if (--camera.ticksLeft <= 0 || (camera.position != wanted && !world.map.wraps()))
        camera.mode = CameraMode::Still;
}

void focus(World& world) {
    Camera& camera = world.camera;
    const Point destination = allowed(world, camera.destination);
    const Point left = destination - camera.position;
    const Point step = camera.step;
    moveTo(world, camera.position + Point{std::clamp(left.x, -step.x, step.x), std::clamp(left.y, -step.y, step.y)});
    if (camera.position == destination || step == Point{})
        camera.mode = CameraMode::Still;
}

} // namespace

void followWithCamera(World& world, CameraMode mode, int target) {
    Camera& camera = world.camera;
    if (camera.tracking == Tracking::Continues && (mode != camera.mode || target != camera.target))
        camera.tracking = Tracking::Glides;
    camera.mode = mode;
    camera.target = target;
}

void putCamera(World& world, Point position) {
    world.camera.mode = CameraMode::Still;
    moveTo(world, position);
}

void panCamera(World& world, Direction direction, int tiles, int speed) {
    Camera& camera = world.camera;
    const Point tile = world.map.pixelOf(stepOf(direction));
    const double ticks = std::max(tiles, 0) * (std::abs(tile.x + tile.y) / static_cast<double>(std::max(speed, 1)));
    camera.mode = CameraMode::Pans;
    camera.step = stepOf(direction) * std::max(speed, 1);
    camera.ticksLeft = static_cast<int>(std::min(std::nearbyint(ticks), 1e9));
}

void focusCamera(World& world, Point centre, int speed) {
    Camera& camera = world.camera;
    const int step = std::abs(std::max(speed, -MapObject::farthest));
    camera.mode = CameraMode::Focuses;
    camera.destination = centre - halfOf(world.screen.size);
    camera.step = {step, step};
}

void updateCamera(World& world) {
    Camera& camera = world.camera;
    if (camera.mode == CameraMode::Pans)
        pan(world);
    else if (camera.mode == CameraMode::Focuses)
        focus(world);
    else if (const std::optional<Point> target = camera.mode == CameraMode::Still ? std::nullopt : targetOf(world))
        follow(world, *target);
    else
        putCamera(world, camera.position);
}

void resetCameraForMap(World& world) {
    Camera& camera = world.camera;
    if (camera.mode == CameraMode::FollowsNpc || (camera.mode == CameraMode::FollowsSlice && !targetOf(world)))
        followWithCamera(world, CameraMode::FollowsHero, 0);
    moveTo(world, camera.position);
    camera.tracking = Tracking::Jumps;
    if (!camera.isMoving())
        updateCamera(world);
    // The map's first script may well put the hero somewhere else.
    camera.tracking = Tracking::Jumps;
}

void restoreCamera(World& world) {
    Camera& camera = world.camera;
    const CameraFeel& feel = camera.feel;
    const bool sound = isUpTo(camera.mode, CameraMode::Focuses) &&
                       (camera.mode != CameraMode::FollowsHero || isUpTo(camera.target, Party::ranks - 1)) &&
                       (camera.mode != CameraMode::Focuses || std::min(camera.step.x, camera.step.y) >= 0) &&
                       isUpTo(feel.smoothing, CameraFeel::maxSmoothing) &&
                       std::min(feel.deadZone.width, feel.deadZone.height) >= 0;
    if (!sound)
        throw RuleError("the camera's settings are out of range");
    camera.tracking = Tracking::Glides;
    moveTo(world, camera.position);
}

} // namespace scurry
