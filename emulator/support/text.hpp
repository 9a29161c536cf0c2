// Small string helpers that C++17 lacks.
#pragma once

#include <string>
#include <string_view>

namespace tilework::emulator {

[[gnu::format(printf, 1, 2)]] std::string format(const char* pattern, ...);

bool starts_with(std::string_view text, std::string_view prefix);
bool contains(std::string_view text, std::string_view part);

// Each removes the part if it is there, and says whether it was.
bool strip_prefix(std::string_view& text, std::string_view prefix);
bool strip_suffix(std::string_view& text, std::string_view suffix);
bool strip_part(std::string& text, std::string_view part);

// Removes and returns the text up to the first separator, which is dropped.
std::string_view split_off(std::string_view& text, std::string_view separator);

// Whether a list of words separated by spaces holds the word.
bool lists(std::string_view words, std::string_view word);

std::string json_string(std::string_view text);

std::string demangle(const std::string& symbol);

}  // namespace tilework::emulator
