#pragma once

#include "lang/vm/value.hpp"

namespace scurry {

class Arrays {
public:
    Value create(int length);
    void resize(Array& array, std::int64_t length);
};

} // namespace scurry
