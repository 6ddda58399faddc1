local map, noise = zeros(64), 0

---@type fun(): integer
local function new_gem()
  noise = (noise * 75 + 74) % 65537
  return noise % 6 + 1
end

---@type fun(x: integer, y: integer)
local function remove_gem(x, y)
  for row = y, 1, -1 do map[row * 8 + x + 1] = map[(row - 1) * 8 + x + 1] end
  map[x + 1] = new_gem()
end

---@type fun(): integer
local function clear_lines()
  local cleared = 0
  for y = 0, 7 do
    for x = 0, 7 do
      local at = y * 8 + x + 1
      local gem = map[at]
      if x < 6 and map[at + 1] == gem and map[at + 2] == gem then
        for i = 0, 2 do remove_gem(x + i, y) end
        cleared = cleared + gem
      elseif y < 6 and map[at + 8] == gem and map[at + 16] == gem then
        for i = 0, 2 do remove_gem(x, y + i) end
        cleared = cleared + gem
      end
    end
  end
  return cleared
end

---@type fun(round: integer): integer
local function kernel(round)
  local score = 0
  noise = round
  for at = 1, 64 do map[at] = new_gem() end
  for turn = 1, 1000 do
    local at = turn * 5 % 8 * 8 + turn * 3 % 7 + 1
    map[at], map[at + 1] = map[at + 1], map[at]
    for chain = 1, 20 do
      local cleared = clear_lines()
      if cleared == 0 then break end
      score = score + cleared * chain
    end
  end
  return score
end
