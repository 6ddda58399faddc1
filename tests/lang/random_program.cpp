#include "tests/lang/random_program.hpp"

#include <random>
#include <vector>

#include <fmt/format.h>

namespace scurry::test {
namespace {

constexpr int numbers[] = {0,  1,  2,  3,   4,   5,    7,  8,  9,   10,          16,         20,
                           31, 32, 97, 200, 255, 4096, -1, -2, -20, -2147483647, 2147483647, INT32_MIN};

class Writer {
public:
    Writer(std::uint32_t seed, bool opaque) : dice(seed), opaque(opaque) {}

    std::string program() {
        std::string text = "global variable(1, g1, 2, g2, 3, g3, 4, fuel, 5, list, 6, other list, 7, rows, 8, pass)\n";
        std::string setUp = "fuel := 300, list := create array(9), other list := create array(4), $1=\"hamster\"\n"
                            "rows := array of(list, other list, create array, 0)\n";
        for (int i = 0; i < std::ssize(numbers); ++i)
            setUp += fmt::format("write global({}, {})\n", 100 + i, numbers[i]);
        waits = below(2) == 0;
        const int count = 1 + below(5);
        for (int i = 0; i < count; ++i)
            callable.push_back({fmt::format("s{}", i), below(4), i});
        for (int i = 0; i < count; ++i)
            text += script("script", Callable(callable[i]));
        return text + fmt::format("script, main, begin\n{}spawn script(@s{}, 1, 2)\n"
                                  "trace value(s0), trace value(s0({}))\nend\n",
                                  setUp, count - 1, callable[0].parameters > 0 ? "7" : "");
    }

private:
    struct Callable {
        std::string name;
        int parameters;
        int rank;
    };

    int below(int bound) { return static_cast<int>(dice() % bound); }

    std::string_view oneOf(std::initializer_list<std::string_view> choices) {
        return choices.begin()[below(static_cast<int>(choices.size()))];
    }

    // Gives the parts of a text a fixed order of evaluation, which function arguments lack.
    static std::string join(std::initializer_list<std::string_view> parts) {
        std::string text;
        for (const std::string_view part : parts)
            text += part;
        return text;
    }

    // Takes a copy of the callable, because writing a script adds to the list of them.
    std::string script(std::string_view keyword, const Callable& self) {
        const std::size_t outerVariables = variables.size();
        const std::size_t outerCallables = callable.size();
        std::string text = fmt::format("{}, {}, ", keyword, self.name);
        const int locals = below(8) == 0 ? 14 : 1 + below(4);
        for (int i = 0; i < self.parameters + locals; ++i) {
            variables.push_back(fmt::format("{}v{}", self.name, i));
            text += i < self.parameters
                        ? variables.back() + " = 3, "
                        : fmt::format("{}variable({})\n", i == self.parameters ? "begin\n" : "", variables.back());
        }
        const int subscripts = self.name.size() < 5 && below(4) == 0 ? 1 + below(2) : 0;
        for (int i = 0; i < subscripts; ++i)
            callable.push_back({fmt::format("{}u{}", self.name, i), below(3), self.rank});
        for (int i = 0; i < subscripts; ++i)
            text += script("subscript", Callable(callable[outerCallables + i]));

        // Only a script that spends fuel may make the calls that could lead back to it.
        rank = self.rank;
        spendsFuel = below(2) == 0;
        text += spendsFuel ? "if ((fuel -= 1) < 0) then (exit returning(5))\n" : "";
        text += join({below(5) == 0 ? "" : block(3, 0), "return(", expression(3), ")\nend\n"});
        variables.resize(outerVariables);
        callable.resize(outerCallables);
        return text;
    }

    std::string number() {
        const int index = below(std::size(numbers));
        return opaque ? fmt::format("read global({})", 100 + index) : std::to_string(numbers[index]);
    }

    std::string variable() {
        return below(4) == 0 ? std::string(oneOf({"g1", "g2", "g3"}))
                             : variables[below(static_cast<int>(variables.size()))];
    }

    std::string small(int depth) { return below(3) == 0 ? number() : join({"(", expression(depth - 1), ", mod, 11)"}); }

    std::string element(int depth) {
        return join({array(), "[", small(depth), oneOf({"", "", "", " / 2", " / 3"}), "]"});
    }

    std::string array() {
        return below(4) != 0 ? std::string(oneOf({"list", "list", "other list"}))
                             : join({"rows[", variable(), ", and, ", oneOf({"1", "1", "3"}), "]"});
    }

    // A loop without calls, in which native code keeps track of arrays from one pass to the next.
    std::string tightLoop() {
        const std::string row = variable();
        const bool usesFields = below(2) == 0;
        const auto place = [&] {
            if (usesFields)
                return join({below(2) == 0 ? row : array(), oneOf({"[0]", "[1]", "[2]", "[3]", "[5]", "[-1]"})});
            return below(2) == 0 ? element(0) : join({row, "[", variable(), ", and, 3]"});
        };
        std::string text = join({row, " := ", array(), "\nfor (pass, 0, 4) do (\n"});
        for (int i = 1 + below(5); i > 0; --i) {
            text += below(3) == 0 ? join({"if (pass == ", std::to_string(below(5)), ") then ("}) : "(";
            switch (below(6)) {
            case 0: text += join({row, " := ", array()}); break;
            case 1:
                text += oneOf(
                    {"list := rows[pass, and, 1]", "g2 := append array(list, pass)", "resize array(other list, 4)"});
                break;
            case 2: text += join({"g1 += array length(", below(2) == 0 ? row : array(), ")"}); break;
            case 3: text += join({"g2 += ", place()}); break;
            default: text += join({place(), oneOf({" := ", " += "}), place()});
            }
            text += ")\n";
        }
        return text + ")";
    }

    // A constant fault is a compile error, so the operand that could cause one is never constant.
    std::string risky(int depth) {
        return below(2) == 0 ? variable() : join({"(", variable(), " + ", expression(depth - 1), ")"});
    }

    std::string call(int depth) {
        const Callable& callee = callable[below(static_cast<int>(callable.size()))];
        if (!spendsFuel && callee.rank <= rank)
            return variable();
        const bool byId = callee.name.size() == 2 && below(8) == 0;
        std::string text = callee.name + "(";
        if (byId && below(2) == 0)
            text = fmt::format("run script by id(@{}, ", callee.name);
        else if (byId)
            text = fmt::format("run script by id(max(@{}, min({}, 0)), ", callee.name, variable());
        for (int i = below(callee.parameters + 1); i > 0; --i)
            text += expression(depth - 1) + ", ";
        return text + ")";
    }

    std::string expression(int depth) {
        const auto inner = [&] { return expression(depth - 1); };
        switch (depth <= 0 ? below(3) : below(21)) {
        case 0: return number();
        case 1:
        case 2:
        case 3: return variable();
        case 4:
        case 5:
        case 6:
        case 7:
            return join(
                {"(", inner(), oneOf({" + ", " + ", " -- ", " * ", ", and, ", ", or, ", ", xor, "}), inner(), ")"});
        case 8: return join({"(", inner(), oneOf({" == ", " <> ", " < ", " > ", " <= ", " >= "}), inner(), ")"});
        case 9: return join({"(", inner(), oneOf({" && ", " || ", " ^^ "}), inner(), ")"});
        case 10: return join({"(", inner(), oneOf({" / ", ", mod, ", " ^ "}), risky(depth), ")"});
        case 11: return join({"(", risky(depth), oneOf({" / ", ", mod, ", " ^ "}), number(), ")"});
        case 12:
            return join({oneOf({"abs(", "sign(", "dir x(", "dir y(", "not(", "-(", "get calling script id(1 + 0 * "}),
                         inner(), ")"});
        case 13: return join({oneOf({"min(", "max(", "random(", "dir x(1) + distance("}), inner(), ", ", inner(), ")"});
        case 14: return join({"(", variable(), oneOf({" := ", " += ", " -= "}), inner(), ")"});
        case 15: return element(depth);
        case 16:
            return join({oneOf({"read global(12 + ", "read global(", "ascii from string(1, ", "string length(",
                                "append ascii(1, 64 + "}),
                         small(depth), ")"});
        case 17: return below(2) == 0 ? join({"sqrt(", risky(depth), ")"}) : waits ? "wait(1)" : "noop()";
        default: return call(depth);
        }
    }

    std::string block(int depth, int levels) {
        std::string text;
        for (int i = 1 + below(4); i > 0; --i)
            text += statement(depth, levels) + "\n";
        return text;
    }

    std::string statement(int depth, int levels) {
        const auto body = [&](int added) { return "(\n" + block(depth - 1, levels + added) + ")"; };
        const auto loop = [&] {
            return " do (\nif ((fuel -= 1) < 0) then (exit script)\n" + block(depth - 1, levels + 1) + ")";
        };
        switch (below(depth <= 0 ? 7 : 18)) {
        case 0:
        case 1:
        case 2: return join({variable(), oneOf({" := ", " := ", " += ", " -= "}), expression(3)});
        case 3: return join({element(2), oneOf({" := ", " += "}), expression(2)});
        case 4: return join({"trace value(", variable(), ", ", variable(), ")"});
        case 5: return join({"write global(30 + ", "(", expression(1), ", and, 7), ", expression(2), ")"});
        case 6:
            return join(
                {oneOf({"return(", "append array(list, ", "write global(1, ", "append ascii(1, ",
                        "g2 := append ascii(1, 255, and, ", "g3 := replace char(1, g1, ", "replace char(g2, 2, "}),
                 expression(2), ")"});
        case 7: return join({"if (", expression(2), ") then ", body(0)});
        case 8:
            return join({"if (", expression(2), ") then ", body(0), " else if (", expression(1), ") then ", body(0),
                         " else ", body(0)});
        case 9: return join({"while (", expression(2), ")", loop()});
        case 10:
            return join({"for (", variable(), ", ", small(1), ", ", small(2), oneOf({"", "", ", -1", ", 3", ", g1"}),
                         ")", loop()});
        case 11: return loop();
        case 12: {
            std::string text = join({"switch (", small(2), ") do (\n"});
            const bool constant = below(3) != 0;
            for (int i = below(10); i > 0; --i)
                text += join({"case (", constant ? number() : variable(), ") do (", statement(0, 0),
                              oneOf({"", "", ", continue", ", break"}), ")\n"});
            return text + (below(2) == 0 ? ")" : "case (else) do " + body(1) + ")");
        }
        case 13:
            return join({"if (", expression(1), ") then (", oneOf({"break(", "continue("}),
                         below(4) == 0 ? variable() : std::to_string(1 + below(levels + 1)), "))"});
        case 14: return join({"if (", expression(1), ") then (exit returning(", expression(2), "))"});
        case 15: return tightLoop();
        case 16:
            return join(
                {"for (", variable(), oneOf({", -1, 1", ", 0, 3", ", 5, 0, -2", ", 2, 2", ", 3, 1"}), ")", loop()});
        default: return join({variable(), " := ", call(3)});
        }
    }

    std::mt19937 dice;
    bool opaque;
    bool waits = false;
    bool spendsFuel = false;
    int rank = 0;
    std::vector<Callable> callable;
    std::vector<std::string> variables;
};

} // namespace

std::string randomProgram(std::uint32_t seed, bool opaque) {
    return Writer(seed, opaque).program();
}

} // namespace scurry::test
