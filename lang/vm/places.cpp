#include "lang/vm/places.hpp"

#include "lang/vm/builtins.hpp"

namespace scurry {

Places::Places(const Program& program) {
    for (const Builtin& command : program.builtins->all())
        if (command.shortcut && command.shortcut->kind == Shortcut::Kind::ReadExtra &&
            command.shortcut->storage->key == Storage::Key::Handle)
            extraData = command.shortcut.get();
    if (extraData != nullptr)
        reserve(*extraData->storage, 0);
}

int Places::reserve(const Storage& storage, std::optional<Value> layer) {
    const std::pair use(&storage, layer);
    const auto place = static_cast<int>(std::ranges::find(uses, use) - uses.begin());
    if (place == count)
        return none;
    if (place == std::ssize(uses))
        uses.emplace_back(use);
    return place;
}

} // namespace scurry
