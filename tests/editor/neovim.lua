-- Drives the server from headless Neovim, set up by the lines in docs/editors.md.
-- neovim.sh starts it in a copy of game/.
local root = vim.env.SCURRY_SOURCE

local function expect(found, wanted)
  assert(vim.deep_equal(found, wanted), ("expected %s, found %s"):format(vim.inspect(wanted), vim.inspect(found)))
end

local function eventually(get, wanted)
  vim.wait(60000, function()
    return vim.deep_equal(get(), wanted)
  end, 5)
  expect(get(), wanted)
end

-- The editor under test is a second Neovim, so that keys are typed into it as a user types them.
local editor = vim.fn.jobstart({ vim.v.progpath, "--clean", "-n", "--embed", "--headless" }, { rpc = true })

local function keys(typed)
  vim.rpcrequest(editor, "nvim_input", typed)
end

local function value(code)
  return function()
    return vim.rpcrequest(editor, "nvim_exec_lua", "return " .. code, {})
  end
end

local function mapped(list, item)
  return value(("vim.tbl_map(function(it) return %s end, %s)"):format(item, list))
end

local line = value("vim.api.nvim_get_current_line()")
local place = value("vim.fn.expand('%:t') .. ':' .. vim.fn.line('.') .. ':' .. vim.fn.charcol('.')")
local problems =
  mapped("vim.diagnostic.get()", "vim.fn.getbufline(it.bufnr, it.lnum + 1)[1]:sub(it.col + 1, it.end_col)")

local function listed()
  local lines = mapped("vim.fn.getqflist()", "vim.fn.fnamemodify(vim.fn.bufname(it.bufnr), ':t') .. ':' .. it.lnum")()
  return vim.fn.sort(lines)
end

local function floats(words)
  eventually(
    value(([[#vim.tbl_filter(function(window)
      local text = table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true), " ")
      return vim.api.nvim_win_get_config(window).relative ~= "" and text:find(%q, 1, true) ~= nil
    end, vim.api.nvim_list_wins())]]):format(words)),
    1
  )
end

local function go(file, text)
  keys(("<Esc>:cclose<CR>:edit %s<CR>gg/\\V%s<CR>"):format(file, text))
end

local function run()
  local manual = table.concat(vim.fn.readfile(root .. "/docs/editors.md"), "\n")
  local setup = manual:match("```lua\n(.-)```"):gsub("/usr/share/scurry", root)
  vim.rpcrequest(editor, "nvim_exec_lua", setup .. "vim.o.shortmess = 'aoOstTF'; vim.o.cmdheight = 10", {})

  go("scripts/main.hss", "run speed :=")
  eventually(value("vim.bo.filetype"), "hamsterspeak")
  eventually(value("vim.lsp.buf.server_ready()"), true)

  print("highlighting")
  for at, group in pairs({
    ["1, 1"] = "hssInclude",
    ["3, 9"] = "hssDeclaration",
    ["4, 20"] = "hssComment",
    ["8, 14"] = "hssScriptName",
    ["12, 16"] = "hssConstant",
    ["14, 8"] = "hssName",
    ["15, 1"] = "hssStatement",
  }) do
    expect(value(("vim.fn.synIDattr(vim.fn.synID(%s, 1), 'name')"):format(at))(), group)
  end

  print("diagnostics and completion")
  keys('o$1="é😀", coins h')
  eventually(problems, { "coins h" })
  keys("<C-x><C-o>")
  eventually(line, '  $1="é😀", coins held')
  keys(" := 0<Esc>")
  eventually(problems, {})

  print("signature help, with the bracket still open")
  keys("otake a leap(1, <C-s>")
  floats("take a leap(distance, height = 1)")
  keys("tag:d<C-x><C-o>")
  eventually(value("vim.trim(vim.api.nvim_get_current_line())"), "take a leap(1, tag:door open")
  keys("<Esc>dd")

  print("hover")
  go("scripts/main.hss", "take a leap(run")
  keys("K")
  floats("Leaps forward.")
  go("scripts/main.hss", "set tag")
  keys("K")
  floats("command set tag(")

  print("definitions")
  for text, wanted in pairs({
    ["run speed, jump"] = "main.hss:9:12",
    ["take a leap(run"] = "moves.hss:3:9",
    ["moves.hss"] = "moves.hss:1:1",
    ["tag:door"] = "game.toml:8:1",
  }) do
    go("scripts/main.hss", text)
    keys("gd")
    eventually(place, wanted)
  end

  print("references")
  go("scripts/moves.hss", "Coins Held")
  keys("grr")
  eventually(listed, { "leaps.hss:3", "main.hss:11", "main.hss:19", "main.hss:6", "moves.hss:9" })

  print("outline")
  go("scripts/main.hss", "new game")
  keys("gO")
  eventually(listed, { "main.hss:18", "main.hss:19", "main.hss:4", "main.hss:6", "main.hss:8", "main.hss:9" })
  go("scripts/main.hss", "new game")
  keys(":lua vim.lsp.buf.workspace_symbol('takea')<CR>")
  eventually(listed, { "moves.hss:3" })

  print("an error in an included file")
  go("scripts/main.hss", "1, coins held")
  keys("f)ix<Esc>")
  eventually(function()
    return vim.tbl_contains(problems(), "Coins Held")
  end, true)
  keys("u")
  eventually(problems, {})

  print("renaming")
  go("scripts/main.hss", "take a leap(run")
  keys("grn")
  eventually(value("vim.fn.getcmdline()"), "take a leap")
  keys("<C-u>sauté haut<CR>")
  eventually(line, '  $1="é😀", sauté haut(run speed, jump height)')
  keys(":wall<CR>")
  eventually(function()
    return vim.fn.readfile("tests/leaps.hss")[2]
  end, "  sauté haut(1)")
  expect(vim.fn.system({ "scurry", "check", "." }), "")

  print("a new asset")
  go("scripts/main.hss", "box:greeting")
  keys("f)is<Esc>")
  eventually(problems, { "box:greetings" })
  vim.fn.writefile({ "== greetings", "Hello, all." }, "dialogue/more.txt")
  keys(":doautocmd FocusGained<CR>")
  eventually(problems, {})
end

local passed, failure = xpcall(run, debug.traceback)
print(passed and "passed\n" or failure .. "\n")
vim.fn.jobstop(editor)
vim.cmd(passed and "qall!" or "cquit")
