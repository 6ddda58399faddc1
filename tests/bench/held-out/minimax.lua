local board, max = zeros(9), math.max

---@type fun(a: integer, b: integer, c: integer, who: integer): boolean
local function line(a, b, c, who)
  return board[a] == who and board[b] == who and board[c] == who
end

---@type fun(who: integer): boolean
local function has_won(who)
  return line(1, 2, 3, who) or line(4, 5, 6, who) or line(7, 8, 9, who) or line(1, 4, 7, who)
    or line(2, 5, 8, who) or line(3, 6, 9, who) or line(1, 5, 9, who) or line(3, 5, 7, who)
end

---@type fun(who: integer, left_over: integer): integer
local function score(who, left_over)
  if has_won(3 - who) then return -1 - left_over end
  if left_over == 0 then return 0 end
  local best = -99
  for cell = 1, 9 do
    if board[cell] == 0 then
      board[cell] = who
      best = max(best, -score(3 - who, left_over - 1))
      board[cell] = 0
    end
  end
  return best
end

---@type fun(round: integer): integer
local function kernel(round)
  board[round % 9 + 1] = 1
  local result = score(2, 8)
  board[round % 9 + 1] = 0
  return result + 50 + round
end
