local map = zeros(4096)

---@type fun(x: integer, y: integer): integer
local function rock_around(x, y)
  local count = 0
  for dy = -1, 1 do
    for dx = -1, 1 do count = count + map[(y + dy) * 64 + x + dx + 1] end
  end
  return count
end

---@type fun(round: integer): integer
local function kernel(round)
  local noise, open = round, 0
  for y = 0, 63 do
    for x = 0, 63 do
      noise = (noise * 75 + 74) % 65537
      map[y * 64 + x + 1] = noise % 100 < 48 and 1 or 0
    end
  end
  for _ = 1, 6 do
    for y = 1, 62 do
      for x = 1, 62 do
        if rock_around(x, y) > 4 then map[y * 64 + x + 1] = 1 else map[y * 64 + x + 1], open = 0, open + 1 end
      end
    end
  end
  return open
end
