---@type fun(board: integer[], first: integer, step: integer): integer
local function slide(board, first, step)
  local to, last, gained = first, 0, 0
  for i = 0, 3 do
    local tile = board[first + i * step]
    if tile ~= 0 then
      board[first + i * step] = 0
      if tile == last then board[to - step], gained, last = tile * 2, gained + tile * 2, 0
      else board[to], to, last = tile, to + step, tile end
    end
  end
  return gained
end

---@type fun(board: integer[], start: integer): boolean
local function drop_tile(board, start)
  for i = start, start + 15 do
    local at = band(i, 15) + 1
    if board[at] == 0 then board[at] = 2; return true end
  end
  return false
end

---@type fun(round: integer): integer
local function kernel(round)
  local board, noise, score = zeros(16), round, 0
  for _ = 1, 5000 do
    noise = (noise * 75 + 74) % 65537
    if not drop_tile(board, floor(noise / 4)) then
      for i = 1, 16 do board[i] = 0 end
    end
    for i = 0, 3 do
      local way = noise % 4
      if way == 0 then score = score + slide(board, i + 1, 4)
      elseif way == 1 then score = score + slide(board, i * 4 + 4, -1)
      elseif way == 2 then score = score + slide(board, 13 + i, -4)
      else score = score + slide(board, i * 4 + 1, 1) end
    end
  end
  return score
end
