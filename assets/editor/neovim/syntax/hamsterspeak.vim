" A name may hold blanks, so each is matched whole, and a keyword must be followed by what ends a name.
if exists('b:current_syntax')
  finish
endif
syntax case ignore

let s:letter = '[A-Za-z!%'';?@\\_`~]\|[^\x00-\xa0]'
let s:part = s:letter . '\|\d\|-\%(\s*[-=]\)\@!\|:\%(\s*=\)\@!\|&\%(\s*&\)\@!\||\%(\s*|\)\@!'
let s:name = '\%(' . s:letter . '\)\%(\s*\%(' . s:part . '\)\)*'

function! s:Words(group, words, options) abort
  let choices = substitute(substitute(a:words, ' ', '\\s*', 'g'), ',', '\\|', 'g')
  execute 'syntax match' a:group '/\%(' . choices . '\)\%(\s*\%(' . s:part . '\)\)\@!/' a:options
endfunction

execute 'syntax match hssName /' . s:name . '/'
execute 'syntax match hssConstant /\%(\a[0-9A-Za-z_ ]*:\%(\s*=\)\@!\)\@=' . s:name . '/'
execute 'syntax match hssScriptName /,\s*' . s:name . '/hs=s+1 contained'
call s:Words('hssScript', 'script,plot script,sub script', 'nextgroup=hssScriptName skipwhite')
call s:Words('hssDeclaration', 'variable,global variable,define constant,define script,define function,'
      \ . 'define operator,define trigger,plotscr version,@obsolete', '')
call s:Words('hssStatement', 'begin,end,do,if,then,else,else if,for,while,switch,case,break,continue,return,exit,'
      \ . 'exit script,exit returning,assert', '')
call s:Words('hssOperator', 'and,or,xor,mod,not', '')
call s:Words('hssBoolean', 'true,false,on,off', '')
syntax match hssNumber /\d\%(\s*\w\)*/
syntax match hssInclude /^\s*include\s*,[^#]*/
syntax region hssString start=/"/ skip=/\\./ end=/"\|$/
syntax match hssComment /#.*/ contains=@Spell

highlight default link hssConstant Constant
highlight default link hssScriptName Function
highlight default link hssScript Type
highlight default link hssDeclaration Type
highlight default link hssStatement Statement
highlight default link hssOperator Operator
highlight default link hssBoolean Boolean
highlight default link hssNumber Number
highlight default link hssInclude Include
highlight default link hssString String
highlight default link hssComment Comment

let b:current_syntax = 'hamsterspeak'
