---@type fun(ball: table): integer
local function bounce(ball)
  local x, y = ball.x + ball.vx, ball.y + ball.vy
  if x < 0 or x > 312 then ball.vx = -ball.vx; return 1 end
  if y < 0 or y > 192 then ball.vy = -ball.vy; return 2 end
  ball.x, ball.y = x, y
  return 0
end

---@type fun(round: integer): integer
local function kernel(round)
  local balls, score = {}, 0
  for i = 1, 100 do balls[i] = {x = (i * 37 + round) % 300, y = i * 91 % 190, vx = i % 9 + 1, vy = i % 7 + 1} end
  for _ = 1, 600 do
    for i = 1, #balls do score = score + bounce(balls[i]) end
  end
  return score
end
