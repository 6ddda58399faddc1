#include "runtime/platform/gamepads.hpp"

#include <SDL.h>

namespace scurry {
namespace {

int scriptButtonOf(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A: return key::PadA;
    case SDL_CONTROLLER_BUTTON_B: return key::PadB;
    case SDL_CONTROLLER_BUTTON_X: return key::PadX;
    case SDL_CONTROLLER_BUTTON_Y: return key::PadY;
    case SDL_CONTROLLER_BUTTON_BACK: return key::PadBack;
    case SDL_CONTROLLER_BUTTON_GUIDE: return key::PadGuide;
    case SDL_CONTROLLER_BUTTON_START: return key::PadStart;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return key::PadLeftStick;
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return key::PadRightStick;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return key::PadL1;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return key::PadR1;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return key::PadUp;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return key::PadDown;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return key::PadLeft;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return key::PadRight;
    default: return 0;
    }
}

static_assert(int{SDL_CONTROLLER_AXIS_RIGHTX} == axis::RightX && int{SDL_CONTROLLER_AXIS_TRIGGERRIGHT} == axis::R2);

} // namespace

Gamepads::Gamepads() : subsystem(SDL_INIT_GAMECONTROLLER) {
    instances.fill(vacant);
}

Gamepads::~Gamepads() {
    for (const std::int32_t instance : instances)
        if (instance != vacant)
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(instance));
}

void Gamepads::handle(const SDL_Event& event, InputSample& sample) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEREMOVED:
        if (const int player = playerOf(event.cdevice.which))
            unseat(player, sample);
        [[fallthrough]];
    case SDL_CONTROLLERDEVICEADDED: seatWaitingPads(sample); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
        const int player = playerOf(event.cbutton.which);
        const int button = scriptButtonOf(event.cbutton.button);
        if (player == 0 || button == 0)
            break;
        if (event.cbutton.state == SDL_PRESSED)
            sample.hold(button, player);
        else
            sample.release(button, player);
        break;
    }
    case SDL_CONTROLLERAXISMOTION:
        if (const int player = playerOf(event.caxis.which); player != 0 && event.caxis.axis < axis::Count)
            sample.pads[player - 1].axes[event.caxis.axis] =
                static_cast<std::int16_t>(event.caxis.value * axis::limit / SDL_JOYSTICK_AXIS_MAX);
        break;
    default: break;
    }
}

void Gamepads::seatWaitingPads(InputSample& sample) {
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const int player = playerOf(vacant);
        const std::int32_t instance = SDL_JoystickGetDeviceInstanceID(device);
        if (player == 0 || playerOf(instance) != 0 || !SDL_IsGameController(device))
            continue;
        if (SDL_GameController* pad = SDL_GameControllerOpen(device)) {
            SDL_GameControllerSetPlayerIndex(pad, player - 1);
            instances[player - 1] = instance;
            sample.pads[player - 1].connected = true;
        }
    }
}

void Gamepads::unseat(int player, InputSample& sample) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(instances[player - 1]));
    instances[player - 1] = vacant;
    sample.pads[player - 1] = {};
    for (int button = key::PadA; button <= key::Last; ++button)
        sample.release(button, player);
}

int Gamepads::playerOf(std::int32_t instance) const {
    const auto found = std::ranges::find(instances, instance);
    return found == instances.end() ? 0 : 1 + static_cast<int>(found - instances.begin());
}

} // namespace scurry
