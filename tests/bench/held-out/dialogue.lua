local byte, sub, gsub, find, concat = string.byte, string.sub, string.gsub, string.find, table.concat
local speeches = {
  "Welcome, <name>! My finest walnut shield will cost you only <price> seeds, and I will polish it for free.",
  "Mind the owls on the mill road, <name>. A lantern is <price> seeds. What is that, next to a life, <name>?",
  "Well, well. You still owe me <price> seeds from last winter, <name>, so wipe your paws and pay up!",
}
local names = {"Hazel", "Sir Wimbledon", "Pip", "Marmalade"}

---@type integer[]
local widths = {}
for code = 1, 255 do widths[code] = 6 end
for glyph in (" !,.il"):gmatch(".") do widths[byte(glyph)] = 3 end
for glyph in ("MWmw"):gmatch(".") do widths[byte(glyph)] = 9 end

---@type fun(page: string, room: integer): string, integer
local function wrap_page(page, room)
  local lines, start, x, word, gap = {}, 1, 0, 0, 0
  for i = 1, #page do
    local code = byte(page, i)
    local width = widths[code]
    x, word = x + width, word + width
    if code == 32 then
      gap, word = i, 0
    elseif x > room and gap > 0 then
      lines[#lines + 1] = sub(page, start, gap - 1)
      start, x, gap = gap + 1, word, 0
    end
  end
  lines[#lines + 1] = sub(page, start)
  return concat(lines, "\n"), #lines * 100 + x
end

---@type fun(round: integer): integer
local function kernel(round)
  local total = 0
  for visit = 1, 200 do
    local page = gsub(speeches[visit % 3 + 1], "<name>", names[(visit + round) % 4 + 1])
    page = gsub(page, "<price>", tostring((visit * 37 + round * 101) % 2500))
    local wrapped, extent = wrap_page(page, 100 + visit % 140)
    total = total + extent + (find(wrapped, "\n", 1, true) or 0)
  end
  return total
end
