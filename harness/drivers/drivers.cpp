#include "harness/drivers/drivers.hpp"

#include "harness/drivers/prepare.hpp"

namespace nqueens {

Candidate with_driver(const std::string& file, const std::string& folder,
                      std::optional<Expect> expect) {
  return prepare_function(file, {.scratch = folder, .expect = expect});
}

}  // namespace nqueens
