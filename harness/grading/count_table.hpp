#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nqueens {

/// The published counts that a source holds, as "40, 92, 352", if they are too many for chance.
/// Otherwise empty. Lines that are only a comment are passed over.
std::string published_counts_in(std::string_view source);

/// A sentence on the first of these files that holds them; otherwise empty.
std::string count_table_warning(const std::vector<std::string>& files);

}  // namespace nqueens
