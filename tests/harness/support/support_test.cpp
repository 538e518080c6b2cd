#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "harness/support/child.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/error.hpp"
#include "harness/support/files.hpp"
#include "harness/support/outputs.hpp"
#include "harness/support/text.hpp"
#include "tests/harness/program.hpp"

namespace nqueens {
namespace {

using namespace std::string_literals;

TEST(Encoding, ReadsTextHoweverItWasSaved) {
  const std::string clean = "Q ♛\nb\n";
  EXPECT_EQ(decode_text("\xef\xbb\xbfQ\xc2\xa0♛\r\nb\r\r\n"), clean);
  EXPECT_EQ(decode_text("Q ♛\rb\r"), clean);
  EXPECT_EQ(decode_text("\xff\xfeQ\0 \0\x5b\x26\r\0\n\0b\0\n\0"s), clean);
  EXPECT_EQ(decode_text("\xfe\xff\0Q\0 \x26\x5b\0\n\0b\0\n"s), clean);
  EXPECT_EQ(decode_text("\xff\xfe\x3d\xd8\x51\xdc"), "👑");
}

TEST(Encoding, GoesByTheMarkAloneAndRefusesWhatItWouldMisread) {
  EXPECT_EQ(decode_text("\xff\xfe\0\0Q\0\0\0"s), "Q");
  EXPECT_EQ(decode_text("+/v8 Q"), "+/v8 Q");  // the mark of UTF-7
  EXPECT_EQ(decode_strictly("\xff\xfe\xe9\0"s, "it"), "é");
  for (const std::string& bytes : {"Q\0.\0"s, "caf\xe9"s, "\xff\xfe\x3d\xd8"s})
    EXPECT_THROW(decode_strictly(bytes, "it"), InputError);
  EXPECT_EQ(converted_from("ibm-437", "M\x81ller"), "Müller");
}

TEST(Encoding, MakesControlsAndStrayBytesVisible) {
  EXPECT_EQ(printable("é\x1b[2J\n\xff\xc2\x9b\xc0\x80"), "é\\x1b[2J\\x0a\\xff\\u009b\\xc0\\x80");
  EXPECT_EQ(printable_lines("a\tb\n\r"), "a\tb\n\\x0d");
}

TEST(Text, ShowsNumbersAndTimes) {
  EXPECT_EQ(with_commas(856189), "856,189");
  EXPECT_EQ(counted(1, "board") + counted(1000, "board"), "1 board1,000 boards");
  EXPECT_EQ(duration_text(1.21e-5), "12.1 µs");
  EXPECT_EQ(duration_text(0.9996), "1.00 s");
  EXPECT_EQ(duration_text(36000), "10.0 hours");
}

TEST(Text, KeepsUsersTextAsText) {
  EXPECT_EQ(escape_xml("<a b=\"'\">&\x01"), "&lt;a b=&quot;&#39;&quot;&gt;&amp;\\x01");
  EXPECT_EQ(shell_word("it's $(x)"), "'it'\\''s $(x)'");
  EXPECT_EQ(shell_word("4..12"), "4..12");
}

using Files = ProgramTest;

TEST_F(Files, WritingFollowsALinkAndKeepsPermissions) {
  ASSERT_EQ(sh("echo old >real && chmod 640 real && ln -s real link").status, 0);
  write_file(path("link"), "new");
  EXPECT_EQ(read("real"), "new");
  EXPECT_EQ(sh("ls -A; ls -l real | cut -c1-10; test -L link").out, "link\nreal\n-rw-r-----\n");
}

TEST_F(Files, BadTargetsAreRefusedAndLeaveNothing) {
  EXPECT_THROW(check_writable(path("absent/file")), InputError);
  EXPECT_THROW(check_writable(path(".")), InputError);
  EXPECT_THROW(check_writable(""), InputError);
  check_writable(path("fine"));
  EXPECT_EQ(sh("ls -A").out, "");
}

TEST_F(Files, ReadingStopsAtTheLimit) {
  write("three", "abc");
  EXPECT_EQ(read_file(path("three"), 3), "abc");
  EXPECT_THROW(read_file(path("three"), 2), InputError);
  EXPECT_THROW(read_file("/dev/zero", megabyte), InputError);
}

TEST_F(Files, Utf16WithNoMarkGetsAMessage) {
  write("p.txt", "Q\0\n\0"s);
  for (const std::string command : {"count --puzzle", "check"})
    EXPECT_TRUE(refused(sh("nqueens " + command + " p.txt"), "UTF-16 with no byte-order mark"));
}

ChildEnd end_of(const std::function<void(const Send&)>& body, double timeout = 60) {
  return run_in_child(body, timeout, [](std::string_view) { return Next::go_on; });
}

TEST(Child, MessagesArriveWholeAndInOrder) {
  const std::vector<std::string> sent{"a", std::string(300'000, 'b'), "c"};
  std::vector<std::string> received;
  const auto body = [&](const Send& send) {
    for (const std::string& message : sent) send(message);
  };
  const ChildEnd end = run_in_child(body, 60, [&](std::string_view message) {
    received.emplace_back(message);
    return Next::go_on;
  });
  EXPECT_EQ(end.kind, ChildEnd::Kind::finished);
  EXPECT_GT(end.peak_memory_bytes, 300'000U);
  EXPECT_TRUE(received == sent);
}

TEST(Child, AHangACrashAndAnEarlyExitAreToldApart) {
  EXPECT_EQ(end_of([](const Send&) { pause(); }, 0.05).kind, ChildEnd::Kind::timeout);
  EXPECT_EQ(end_of([](const Send&) { raise(SIGKILL); }).kind, ChildEnd::Kind::crashed);
  EXPECT_EQ(end_of([](const Send&) { _exit(0); }).cause, "exit status 0");
}

}  // namespace
}  // namespace nqueens
