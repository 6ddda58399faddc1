#include "runtime/world/slices/slice.hpp"

#include "runtime/world/catalog.hpp"

#include <fmt/core.h>

namespace scurry {

std::size_t SliceProperties::dataBytes() const {
    const TextSlice* text = std::get_if<TextSlice>(&kind);
    return (text ? text->text.size() : 0) + extra.size() * sizeof(int);
}

void SliceProperties::throwWrongType(const SliceKind& wanted) const {
    throw RuleError(fmt::format("this is for {} slices, but the slice's type is {}", typeName(wanted), typeName(kind)));
}

std::span<const SliceKind> scriptKinds() {
    static const SliceKind kinds[] = {ContainerSlice{}, RectSlice{},   SpriteSlice{}, TextSlice{},  GridSlice{},
                                      EllipseSlice{},   ScrollSlice{}, SelectSlice{}, PanelSlice{}, LineSlice{}};
    return kinds;
}

int typeNumber(const SliceKind& kind) {
    // 12 is the OHRRPGCE's layout slice, which scripts cannot make.
    return std::holds_alternative<LineSlice>(kind) ? 13 : static_cast<int>(kind.index()) + 1;
}

std::string_view typeName(const SliceKind& kind) {
    return std::visit([](const auto& data) { return data.name; }, kind);
}

} // namespace scurry
