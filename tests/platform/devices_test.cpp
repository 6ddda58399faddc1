#include "runtime/platform/devices.hpp"
#include "runtime/platform/pacer.hpp"
#include "runtime/platform/window.hpp"
#include "tests/platform/running_game.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace scurry;
using namespace std::chrono_literals;

namespace {

class VirtualPad {
public:
    VirtualPad()
        : joystick(SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                              SDL_CONTROLLER_BUTTON_MAX, 0))) {
        REQUIRE(joystick);
        // A trigger rests at one end of its travel.
        move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    }

    ~VirtualPad() {
        for (int device = 0; device < SDL_NumJoysticks(); ++device)
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick))
                SDL_JoystickDetachVirtual(device);
        SDL_JoystickClose(joystick);
    }

    void set(int button, bool down) { SDL_JoystickSetVirtualButton(joystick, button, down ? 1 : 0); }
    void move(int axis, Sint16 position) { SDL_JoystickSetVirtualAxis(joystick, axis, position); }

private:
    SDL_Joystick* joystick;
};

struct Desk : RunningGame {
    static bool isolate() {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        // Real pads must not take the players' places.
        return SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000") == SDL_TRUE;
    }

    void tick() {
        // A new pad is opened on one poll and reports its state on the next.
        devices.poll();
        devices.poll();
        RunningGame::tick(devices.takeSample());
    }

    bool isolated = isolate();
    Window window{"test", {320, 200}, 1, false};
    Devices devices{window};
};

} // namespace

TEST_CASE_METHOD(Desk, "a gamepad's buttons, sticks and triggers reach scripts") {
    VirtualPad pad;
    tick();
    CHECK(evaluate("gamepad is connected(1)") == 1);
    CHECK(evaluate("key is pressed(any key)") == 0);

    pad.set(SDL_CONTROLLER_BUTTON_A, true);
    tick();
    CHECK(evaluate("keyval(joy:a)") == 3);
    CHECK(evaluate("new keypress(use key)") == 1);

    pad.set(SDL_CONTROLLER_BUTTON_START, true);
    devices.poll();
    pad.set(SDL_CONTROLLER_BUTTON_START, false);
    tick();
    CHECK(evaluate("keyval(joy:start)") == 2);

    pad.move(SDL_CONTROLLER_AXIS_LEFTX, -13'200);
    tick();
    CHECK(evaluate("joystick axis(axis:x)") == -40);
    CHECK(evaluate("keyval(left key)") == 0);

    pad.move(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    pad.move(SDL_CONTROLLER_AXIS_LEFTY, 8000);
    pad.move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    tick();
    CHECK(evaluate("joystick axis(axis:x, 7)") == -7);
    CHECK(evaluate("keyval(key:left)") == 3);
    CHECK(evaluate("keyval(down key)") == 0);
    CHECK(evaluate("joystick button(joy:r2)") == 1);
    CHECK(evaluate("joystick button(joy:l2)") == 0);

    pad.move(SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    tick();
    CHECK(evaluate("keyval(left key)") == 1);
    CHECK(evaluate("keyval(down key)") == 3);
}

TEST_CASE_METHOD(Desk, "gamepads come and go, and keep their players") {
    std::array<std::optional<VirtualPad>, playerCount + 1> pads;
    pads[0].emplace();
    pads[1].emplace();
    tick();
    pads[0]->set(SDL_CONTROLLER_BUTTON_X, true);
    pads[1]->set(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    tick();
    CHECK(evaluate("key is pressed(joy:x, 1)") == 1);
    CHECK(evaluate("key is pressed(up key, 1)") == 0);
    CHECK(evaluate("key is pressed(up key, 2)") == 1);

    pads[0].reset();
    tick();
    CHECK(evaluate("gamepad is connected(1)") == 0);
    CHECK(evaluate("key is pressed(joy:x)") == 0);
    CHECK(evaluate("key is pressed(up key, 2)") == 1);

    for (const int index : {0, 2, 3, 4})
        pads[index].emplace();
    tick();
    pads[0]->set(SDL_CONTROLLER_BUTTON_Y, true);
    pads[4]->set(SDL_CONTROLLER_BUTTON_B, true);
    tick();
    CHECK(evaluate("key is pressed(joy:y, 1)") == 1);
    CHECK(evaluate("key is pressed(joy:b)") == 0);

    pads[2].reset();
    tick();
    pads[4]->set(SDL_CONTROLLER_BUTTON_BACK, true);
    tick();
    CHECK(evaluate("key is pressed(joy:back, 3)") == 1);
}

TEST_CASE_METHOD(RunningGame, "Alt+Tab is not a press of the menu key") {
    InputSample sample;
    sample.hold(key::LeftAlt);
    tick(sample);
    tick({.interrupted = true});
    CHECK(evaluate("keyval(menu key)") == 0);
}

TEST_CASE_METHOD(RunningGame, "scripts hide and show the pointer") {
    evaluate("hide mouse cursor");
    CHECK(world().input.mouse.cursorHidden);
    evaluate("unhide mouse cursor");
    CHECK(!world().input.mouse.cursorHidden);
}

TEST_CASE_METHOD(RunningGame, "preferences give old games their controls") {
    InputSample sample{.numLock = true};
    sample.pads[0] = {true, {axis::limit}};
    sample.hold(key::NumpadEnter);
    sample.hold(key::PadB);
    sample.hold(key::Up);
    tick(sample);
    sample.forgetEvents();
    sample.hold(key::Down);

    const bool old = GENERATE(false, true);
    for (const auto which :
         {Preference::NoGamepadAsKeys, Preference::NoStickAsDirections, Preference::FixedDirectionPriority})
        world().session.preferences[which] = old;
    world().session.preferences[Preference::ExtendedScancodes] = !old;
    tick(sample);
    CHECK(evaluate("key is pressed(key:enter)") == old);
    CHECK(evaluate("key is pressed(key:numpad 8)") == old);
    CHECK(evaluate("key is pressed(key:esc)") == !old);
    CHECK(evaluate("key is pressed(right key)") == !old);
    CHECK(world().input.keys.newestDirection() == (old ? Direction::Up : Direction::Down));
}

TEST_CASE("the picture is centred at a whole scale") {
    CHECK(letterbox({320, 200}, {1920, 1080}) == Rect{160, 40, 1600, 1000});
    CHECK(letterbox({320, 200}, {639, 2000}) == Rect{159, 900, 320, 200});
    CHECK(letterbox({1280, 960}, {1000, 480}) == Rect{180, 0, 640, 480});
    CHECK(letterbox({1280, 10}, {1, 1}) == Rect{0, 0, 1, 1});
}

TEST_CASE("pacing") {
    const Pacer::Clock::time_point start{1h};
    constexpr auto tick = 16'667us;
    Pacer pacer(start);

    SECTION("waking late does not add up") {
        for (int count = 0; count < 1000; ++count)
            REQUIRE(pacer.finishTick(pacer.nextTick() + 3ms, tick));
        CHECK(pacer.nextTick() == start + 1000 * tick);
    }
    SECTION("a short delay is made up for by leaving out frames") {
        pacer.finishTick(start, tick);
        CHECK(!pacer.finishTick(start + 40ms, tick));
        CHECK(pacer.finishTick(start + 41ms, tick));
        CHECK(pacer.nextTick() == start + 3 * tick);
    }
    SECTION("a stall is forgotten") {
        CHECK(pacer.finishTick(start + 5s, tick));
        CHECK(pacer.nextTick() == start + 5s);
    }
    SECTION("a game that cannot keep up is still drawn") {
        int frames = 0;
        for (int count = 1; count <= 100; ++count)
            frames += pacer.finishTick(start + count * 25ms, tick) ? 1 : 0;
        CHECK(frames == 50);
    }
}
