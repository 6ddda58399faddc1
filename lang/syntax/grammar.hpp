// HamsterSpeak's grammar, over the UTF-8 and LF line ends that decodeText gives.
//
// Blanks separate nothing: they may stand inside a name, a number or a two-character operator. A token owns the
// blanks inside it, and `line` owns the rest. Nothing here fails: what is not valid matches a rule that says what is
// wrong with it, so that one run reports every bad line.
#pragma once

#include <tao/pegtl.hpp>

namespace scurry::grammar {

using namespace tao::pegtl;

struct no_break_space : string<'\xc2', '\xa0'> {};
struct blanks : star<sor<one<' ', '\t'>, no_break_space>> {};
struct line_end : one<'\n'> {};
struct comment : seq<one<'#'>, star<not_one<'\n'>>> {};

template <char first, char... second>
struct pair : seq<one<first>, blanks, one<second...>> {};

struct long_operator
    : sor<pair<'+', '='>, pair<'-', '=', '-'>, pair<'$', '+', '='>, pair<'^', '^'>, pair<'=', '='>,
          pair<'<', '>', '<', '='>, pair<'>', '>', '='>, pair<':', '='>, pair<'&', '&'>, pair<'|', '|'>> {};
struct operator_token : sor<long_operator, one<'+', '/', '*', '^', '>', '<'>> {};

struct letter : sor<ranges<'a', 'z', 'A', 'Z'>, one<'!', '%', '\'', ';', '?', '@', '\\', '_', '`', '~'>,
                    utf8::range<0xa1, 0x10ffff>> {};
struct joiner : seq<at<one<'-', ':', '&', '|'>>, not_at<long_operator>, any> {};
struct name : seq<letter, star<blanks, plus<sor<letter, digit, joiner>>>> {};

// Letters are taken too, so that "14a" is one bad number and not a number and a name.
struct number : seq<opt<one<'-'>, blanks>, digit, star<blanks, sor<digit, letter, one<'.'>>>> {};

struct text_character : utf8::ranges<' ', '~', 0xa0, 0x10ffff, '\t'> {};
struct string_body : star<not_at<one<'"'>>, opt<one<'\\'>>, text_character> {};
struct string_token : seq<one<'"'>, string_body, one<'"'>> {};
struct bad_string : seq<one<'"'>, star<not_one<'\n'>>> {};

struct comma : one<','> {};
struct punctuation : one<'(', ')', '[', ']', '$', '=', '-'> {};
struct bad_character : sor<utf8::not_one<'\n', '#'>, not_one<'\n', '#'>> {};

struct token : sor<name, comma, operator_token, number, punctuation, string_token, bad_string, bad_character> {};

template <char... letters>
struct word : seq<seq<one<letters, letters - 'a' + 'A'>, blanks>...> {};

struct include_path : seq<opt<one<'"'>, string_body, one<'"'>>, star<not_one<'\n', '#'>>> {};
struct include_line : seq<word<'i', 'n', 'c', 'l', 'u', 'd', 'e'>, one<','>, blanks, include_path> {};

struct line : seq<blanks, sor<include_line, star<token, blanks>>, opt<comment>> {};
struct file : list<line, line_end> {};

} // namespace scurry::grammar
