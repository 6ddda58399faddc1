#include "tests/native/random_loops.hpp"

#include <map>
#include <random>
#include <vector>

#include <fmt/format.h>

namespace scurry::test {
namespace {

// In a pattern, each of these stands for something that is chosen afresh:
//   $e an expression   $i an index   $v a variable   $c a counter   $n a small number   $a an array   $s a slice
//   $b a block         $t a test     $x a place that can be assigned to
using Patterns = std::vector<std::string_view>;

const Patterns leaves = {"$v", "$v", "$v", "$c", "$c", "$n", "$n", "n", "m", "g1", "g2"};
const Patterns extremes = {"2147483647", "-2147483647", "65536", "-1", "-9", "255", "256", "131072", "536870912"};
const Patterns arrays = {"p", "p", "q", "long", "long", "rows[$c, and, 3]", "rows[1]", "current", "ball"};
const Patterns slices = {"ball", "ball", "balls[$c, and, 3]", "balls[1]", "walker", "q", "kin[$c]", "kin[$n]"};
const Patterns places = {"$a[$i]", "$a[$i]", "$a[$n / 4]", "$a[0]", "$a[1]", "$a[-1]", "$v", "$v", "$v", "g1", "g2"};

// clang-format off
const Patterns indices = {
    "$c", "$c", "$c", "$c + $n", "$c -- 1", "$c + n", "n -- $c", "12 -- $c", "$c * 3 + $c", "$c * n + $c + 1", "$c + $c",
    "($c + m) * 2", "$c / 2", "($e, and, 7)", "($e, mod, 9)", "abs($e), mod, 5", "min($c, 4)", "max($c -- 2, 0)", "$n", "n",
    "$c * -2 + 20", "$c + $v", "($c + 2147483647) + (n + 2147483647)", "($c * 1073741824)", "($c, xor, 5)"};

const Patterns expressions = {
    "($e + $e)", "($e + $e)", "($e -- $e)", "($e * $e)", "($e, and, $e)", "($e, or, $e)", "($e, xor, $e)", "($e, and, 255)",
    "($e / 4)", "($e / 7)", "($e / 10)", "($e, mod, 8)", "($e, mod, 10)", "($e, mod, 3 * 1000000000)", "($e / $c)",
    "($e, mod, $v)", "($e / n)", "($e, mod, n)", "(abs($e) / v0)", "($e, mod, (m + $n))", "(($e, and, 2147483647) / ($e, or, 1))",
    "slice collide(kin[$c, and, 15], kin[$n])", "slice collide(kin[$n], kin[($c + $v), and, 15])",
    "($e * 9)", "($e * 8)", "($n -- $e)", "min($e, $e)", "max($e, $e)", "abs($e)", "sign($e)", "sqrt($c + $i)",
    "(2 ^ ($c + $i))", "($c ^ $i)", "dir x($i)", "dir y($i)", "($t)", "$x", "$x", "$a[$i]", "$a[$i]", "array length($a)",
    "read global($i)", "read global(40 + $i)", "ascii from string(1, $i)", "ascii from string($c, and, 3, $i)",
    "string length(2)", "read map block($i, $i)", "read map block($c, $c, $c, and, 1)", "read pass block($i, $i)",
    "slice x($s)", "slice y($s)", "get slice extra($s, $i)", "get slice extra($s, 1)", "hero pixel x($c / 8)",
    "random(0, $c)", "clamp($e, 0, 9)", "deep($i, and, 3, $e)", "meddle($e)", "check tag($i)", "npc pixel x(guard + ($c, and, 1))", "npc direction(guard)",
    "npc x(guard) + 50 * hero y(0)", "hero x($c / 8) -- npc y(guard)", "slice collide($s, $s)",
    "npc extra(guard, $i)", "hero direction(0) + hero z(0)", "run script by id(@deep, $c, and, 1, $e)",
    "run script by id(@meddle, $e, $e)", "run script by id(@deep, $c, and, 3)"};

const Patterns tests = {
    "$e < $e", "$e <= $e", "$e == $e", "$e > $n", "$e >= 0", "$e < 0", "$c == $n", "$c > 0", "$e, and, 1", "$c < n -- 1",
    "($t) && ($t)", "($t) || ($t)", "$v < 0 || $v > 9", "$c >= 2 && $c < 7", "$c > 131072", "v1 > $n || v1 <= -$n", "v0 < $n && v0 <= $n",
    "g1 >= -2147483647 -- 1 && g1 < $n", "v2 > 2147483647 || v2 < $n", "c0 > $n && c0 < $n"};

const Patterns statements = {
    "$x := $e", "$x := $e", "$x += $e", "$v += $e", "$v := $v", "spare := v0, v0 := v1, v1 := v2, v2 := spare",
    "spare := p, p := q, q := spare", "current := rows[$c, and, 3]", "rows[$c, and, 3] := $a", "write global(40 + $i, $e)",
    "write global(1 + ($c, and, 1), $e)", "replace char(1, $i, 60 + $i)", "append ascii(2, 60 + $i)", "append array(q, $e)",
    "write map block($i, $i, $i)", "write pass block($i, $i, $i)",
    "write map block($c -- 1, 0, $c + 1), $v += read map block($c, and, 3, 0)", "$a[1] := $e, $v += $a[m + 1]",
    "write map block($c, $c, $e, and, 7, $c, and, 1)",
    "put slice($s, $e, $e)", "set slice x($s, $e)", "set slice extra($s, $i, $e)", "set slice extra($s, 1, $e)",
    "walker := next sibling(walker), if (walker == 0) then (walker := balls[0])", "set tag(2 + ($c, and, 7), $e, and, 1)",
    "set tag($i, $c), $v += check tag($i)", "set tag(1020 + $c, on), $v += check tag(1023 + m)", "append array($a, $e)",
    "set npc direction(guard, $i), set hero direction(0, $i)", "set npc extra(guard, $i, $e), $v += guard[1]",
    "if ($c == 2) then (destroy npc(guard), guard := create npc(0, $c, 1))", "put npc(guard, $e, 3), set hero z(0, $e)",
    "put hero(0, $e, $e)", "set npc position(guard, $i, $i), $v += npc y(guard)",
    "put npc(guard, $i, $c * 400), $v += slice screen y(first child(get npc slice(guard))) + slice x(get npc slice(guard))",
    "set npc z(guard, $c), set foot offset($n), set npc position(guard, $c * 9, $c), $v += slice y(first child(get npc slice(guard)))",
    "set map edge mode($c, and, 1), put npc(guard, 1250 + $c * 2, $n), $v += slice x(get npc slice(guard))",
    "put slice(kin[$c, and, 15], $e, $n), $v += slice collide(kin[$c, and, 15], kin[$n])",
    "set slice size(kin[$n], $e, $n), $v += slice collide(kin[$c, and, 15], kin[$n])",
    "realign slice(kin[$n], $c / 5, and, 1, 0, $c, and, 1, 2), $v += slice collide(kin[$c, and, 15], kin[$n])",
    "set parent(kin[4 + $n], kin[$c, and, 3]), $v += slice collide(kin[$c, and, 15], kin[$n])",
    "switch ($i) do (case (0) do ($v -= 1) case (1) do ($v += $n) case (2) do ($v += 1, $v := $n) case (3, 5) do (v0 -= 2, v0 += 7))",
    "switch ($c) do (case (0) do (g1 := $n) case (1) do (g1 := 8) case (2) do (g1 := -4) case (4) do (g1 := $n) case (else) do (g1 += 1))",
    "switch ($c) do (case (1) do (v1 += 1, continue) case (2) do (v1 += 2) case (3) do (v1 := 3, break) case (4) do ($v := $v))",
    "if ($c == 1) then (resize extra(ball, $i))", "append array(p, $e), $v += delete extra(p, -1) + p[-2]",
    "$v += delete extra($a, array length(q) -- 1)", "$v += delete extra($a, $i) + q[0] + q[2]",
    "resize array(q, array length(q) -- $c), $v += q[-1]", "resize array($a, $i), $v += p[1] + p[3]",
    "set slice width($s, $i), $v += slice width(walker)", "set slice size($s, $e, $c), $v += slice height($s)",
    "if ($c == 4) then (alter npc(0, NPCstat:tag1, $v, and, 3))",
    "set tag(2 + ($c, and, 1), $v, and, 1), $v += npc is disabled(guard) + slice x(ball) + check tag(2)",
    "if ($c == 3) then (fill parent($s, $v, and, 1))",
    "if ($t) then ($v := $e)", "if ($t) then ($v += 1)", "if ($t) then ($v := $v, $v := $c) else ($v := $n)",
    "if ($v > $v) then ($v := $v -- $n)", "if ($t) then (break)", "if ($t) then (continue)",
    "if ($c == 3) then (resize array(q, 4 + ($c, and, 15)))", "if ($c == $n) then (wait(1))",
    "if ($e == $n) then (exit returning($e))"};

const Patterns branches = {
    "if ($t) then ($b)", "if ($t) then ($b) else ($b)",
    "switch ($i) do (case (0, 4) do ($b) case (1) do ($b, continue) case (2, 3) do ($v := $e) case (else) do ($b))"};

// `#` is the loop's own counter.
const Patterns loops = {
    "for (#, 0, 5) do ($b)", "for (#, 0, n -- 1) do ($b)", "for (#, 0, n -- 1) do ($b)", "for (#, m, n) do ($b)",
    "for (#, n, 0, -1) do ($b)", "for (#, 1, n, 2) do ($b)", "for (#, -2, 4) do ($b)", "for (#, n, m, -2) do ($b)",
    "for (#, 0, 9, m, or, 1) do ($b)", "for (#, 0, min(array length($a), 9) -- 1) do ($b)",
    "for (#, 131070, 131070 + n) do ($b)", "for (#, 0, n) do ($b, # += $c, and, 1)",
    "# := m, while ((# += 1) < n) do ($b)"};
// clang-format on

constexpr std::string_view surroundings = R"(
global variable(1, g1, 2, g2, 200, long, 201, rows, 202, current, 203, ball, 204, balls, 205, walker, 206, guard)
global variable(207, kin)

script, deep, levels, value, begin
  if (levels > 0) then (return(deep(levels -- 1, value + 1) * 3 + levels)) else (return(value))
end

script, meddle, value, begin
  g1 += 1, long[1] += value, current := rows[value, and, 1]
  if (value == 5) then (free array(create array(3)), append array(long, meddle(1)))
  return(g1)
end

plotscript, new game, begin
  variable(i, box)
  long := create array(200), current := long, balls := create array(4), box := create container
  rows := array of(create array(40), create array(60), long, create array(7))
  for (i, 0, 199) do (long[i] := i * 7, mod, 13)
  for (i, 0, 3) do (balls[i] := create container, set parent(balls[i], box))
  balls[3] := create text, ball := balls[2], walker := ball, resize extra(ball, 50)
  kin := create array(16)
  for (i, 0, 15) do (
    if (i == 3) then (kin[i] := create grid(20, 20, 2, 2)) else (kin[i] := create container(4 + i, 12 -- i))
    if (i > 1) then (set parent(kin[i], kin[(i -- 2) / 3]))
    put slice(kin[i], i * 5, mod, 7 -- 3, i, mod, 4), set left padding(kin[i], i, mod, 3), set top padding(kin[i], i / 2)
  )
  create npc(0, 2, 2), guard := create npc(0, 3, 4)
  $1="the quick brown fox jumps over the lazy dog"
  trace value(work(5, 0, long, rows[0]), work(7, 1, rows[1], long), work(0, 0, 0, 0))
  wait(1)
  trace value(work(8, -2, rows[3], rows[0]), work(4, 2, ball, rows[1]), work(6, 0, long, rows[0]))
end
)";

class Writer {
public:
    explicit Writer(std::uint32_t seed) : dice(seed), variableCount(below(10) == 0 ? 80 : 3 + below(14)) {}

    std::string game() {
        std::string text = "script, work, n, m, p, q, begin\nvariable(spare, passes, c0, c1, c2, c3)\n";
        for (int i = 0; i < variableCount; ++i)
            text += fmt::format("variable(v{0}), v{0} := {1}\n", i, i % 2 == 0 ? "n" : "3");
        // Some are too long to be compiled in one piece.
        const bool isLong = below(40) == 0;
        text += "do (\n";
        for (int i = isLong ? 40 : 1 + below(3); i > 0; --i)
            text += loop(2) + "\n";
        text += isLong ? "if ((passes += 1) < 2) then (continue))\n" : ")\n";
        for (int i = 0; i < variableCount; ++i)
            text += fmt::format("spare := spare * 31 + v{}\n", i);
        return text + "return(spare + c0)\nend\n" + std::string(surroundings);
    }

private:
    int below(int bound) { return static_cast<int>(dice() % bound); }

    // Each game keeps to a few patterns of each kind, so that they meet each other often.
    const Patterns& favouritesAmong(const Patterns& all) {
        Patterns& chosen = favourites[&all];
        if (chosen.empty())
            for (int i = 2 + below(8); i > 0; --i)
                chosen.push_back(all[below(static_cast<int>(all.size()))]);
        return chosen;
    }

    std::string oneOf(const Patterns& all, int depth) {
        const Patterns& patterns = favouritesAmong(all);
        const std::string_view pattern = patterns[below(static_cast<int>(patterns.size()))];
        std::string text;
        for (std::size_t i = 0; i < pattern.size(); ++i)
            text += pattern[i] == '#'                        ? fmt::format("c{}", counters - 1)
                    : pattern[i] == '$' && pattern[++i] != 0 ? part(pattern[i], depth - 1)
                                                             : std::string(1, pattern[i]);
        return text;
    }

    std::string part(char kind, int depth) {
        switch (kind) {
        case 'v': return fmt::format("v{}", below(variableCount));
        case 'c': return fmt::format("c{}", below(3) == 0 ? below(counters) : counters - 1);
        case 'n': return std::to_string(below(10));
        case 'a': return oneOf(arrays, depth);
        case 's': return oneOf(slices, depth);
        case 'x': return oneOf(places, depth);
        case 'i': return "(" + oneOf(indices, std::min(depth, 1)) + ")";
        case 't': return depth < -1 ? part('v', depth) : oneOf(tests, std::min(depth, 2));
        case 'b': return block(depth);
        default: return oneOf(depth > 0 && below(4) != 0 ? expressions : below(30) == 0 ? extremes : leaves, depth);
        }
    }

    std::string block(int depth) {
        std::string text = "\n";
        for (int i = 1 + below(4); i > 0; --i) {
            const int choice = depth < 0 ? 9 : below(10);
            text += (choice < 2   ? loop(depth)
                     : choice < 3 ? oneOf(branches, depth)
                                  : oneOf(statements, 2 + below(3))) +
                    "\n";
        }
        return text;
    }

    std::string loop(int depth) {
        ++counters;
        std::string text = oneOf(loops, depth);
        --counters;
        return text;
    }

    std::mt19937 dice;
    const int variableCount;
    int counters = 0;
    std::map<const Patterns*, Patterns> favourites;
};

} // namespace

std::string randomLoops(std::uint32_t seed) {
    return Writer(seed).game();
}

} // namespace scurry::test
