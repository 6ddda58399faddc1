local columns, rows, bare, crate, bomb, flame, solid = 31, 21, 0, 1, 2, 3, 15
local map, walls, step_x, step_y = zeros(columns * rows), zeros(columns * rows), {0, 1, 0, -1}, {-1, 0, 1, 0}

---@type fun(x: integer, y: integer, reach: integer): integer
local function explode(x, y, reach)
  local points = 0
  map[y * columns + x + 1] = flame
  for way = 1, 4 do
    local at_x, at_y = x, y
    for _ = 1, reach do
      at_x, at_y = at_x + step_x[way], at_y + step_y[way]
      local at = at_y * columns + at_x + 1
      if walls[at] == solid then break end
      local tile = map[at]
      if tile == bomb then points = points + 5 + explode(at_x, at_y, reach); break end
      map[at] = flame
      if tile == crate then points = points + 1; break end
    end
  end
  return points
end

---@type fun(round: integer): integer
local function kernel(round)
  local noise, score = round, 0
  for y = 0, rows - 1 do
    for x = 0, columns - 1 do
      local at = y * columns + x + 1
      local blocked = x == 0 or y == 0 or x == columns - 1 or y == rows - 1 or (x % 2 == 0 and y % 2 == 0)
      map[at], walls[at] = bare, blocked and solid or 0
    end
  end
  for turn = 1, 200 do
    for drop = 1, 40 do
      noise = (noise * 75 + 74) % 65537
      local x, y = noise % columns, floor(noise / columns) % rows
      local at = y * columns + x + 1
      if walls[at] ~= solid then
        if drop > 37 then score = score + explode(x, y, 3 + turn % 4) else map[at] = drop > 15 and bomb or crate end
      end
    end
    for y = 1, rows - 2 do
      for x = 1, columns - 2 do
        local at = y * columns + x + 1
        if map[at] == flame then map[at], score = bare, score + 1 end
      end
    end
  end
  return score
end
