#include "base/files.h"
#include "formats/open.h"
#include "sound/sound_file.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

using namespace std::string_literals;

std::string le_bytes(std::uint32_t number, int count) {
    std::string bytes;
    for (int index = 0; index < count; ++index) {
        bytes += static_cast<char>(number >> (8 * index));
    }
    return bytes;
}

/// With a chunk of an odd length before the format, as editors write.
std::string wav_file(int encoding, int channels, int bits, const std::string& data,
                     const std::string& more = "") {
    const std::string format = le_bytes(encoding, 2) + le_bytes(channels, 2) + le_bytes(8000, 4) +
                               le_bytes(0, 4) + le_bytes(0, 2) + le_bytes(bits, 2) + more;
    return "RIFF\0\0\0\0WAVEbext\1\0\0\0x\0fmt "s + le_bytes(format.size(), 4) + format + "data" +
           le_bytes(data.size(), 4) + data;
}

} // namespace

TEST_CASE("A WAV file gives the same sound in every usual width") {
    const std::string extensible = std::string(8, '\0') + le_bytes(1, 2) + std::string(14, '\0');
    for (const std::string& file :
         {wav_file(1, 1, 8, "\xc0\x40"), wav_file(1, 1, 16, "\0\x40\0\xc0"s),
          wav_file(1, 1, 24, "\7\0\x40\7\0\xc0"s),
          wav_file(0xfffe, 1, 32, "\0\0\0\x40\0\0\0\xc0"s, extensible),
          wav_file(3, 1, 32, "\0\0\0\x3f\0\0\0\xbf"s)}) {
        const Pcm sound = decode_sound(file);
        CHECK(sound.rate == 8000);
        REQUIRE(sound.samples.size() == 2);
        CHECK(sound.samples[0] == Approx(16'384).margin(1));
        CHECK(sound.samples[1] == Approx(-16'384).margin(1));
    }
}

TEST_CASE("An Ogg Vorbis file is decoded whole") {
    const Pcm sound = decode_sound(read_file(fixture("beep.ogg")));
    CHECK(sound.seconds() == Approx(0.5));
    CHECK(std::ranges::max(sound.samples) == Approx(16'000).epsilon(0.2));
}

TEST_CASE("A sound that cannot be played is refused with the reason") {
    CHECK_FAILS_SAYING(decode_sound("ID3 an MP3"s), "neither a WAV nor an Ogg");
    CHECK_FAILS_SAYING(decode_sound(wav_file(2, 1, 4, "ADPCM")), "16-bit PCM");
    CHECK_FAILS_SAYING(decode_sound(wav_file(1, 1, 16, "")), "no sound in it");
    CHECK_FAILS_SAYING(decode_sound("RIFF\0\0"s), "cut short");
    CHECK_FAILS_SAYING(decode_sound("OggS" + std::string(24, '\0') + "OpusHead"), "holds Opus");
    CHECK_FAILS_SAYING(decode_sound(read_file(fixture("beep.ogg")).substr(0, 200)), "damaged");
    CHECK_FAILS_SAYING(decode_sound(wav_file(1, 1, 8, std::string(8000 * 601, 'x'))), "10 minutes");
}

TEST_CASE("A project's sounds are saved with it, and one that has gone is a warning") {
    const ScratchFolder scratch;
    Project project = level("S.E\n###");
    project.sounds = {{{"coin", ProjectPath{"sounds/ding.ogg"}, 0.5}}, {{"caverns", {}, 0.25}}};
    project.sound_files.edit()[{"sounds/ding.ogg"}] = read_file(fixture("beep.ogg"));
    edit_first_area(project).settings.music = "caverns";
    ProjectFolder(scratch.path()).save(project);
    CHECK(open_project(scratch.path()).project == project);

    remove_file(scratch / "sounds/ding.ogg");
    const OpenedProject opened = open_project(scratch.path());
    CHECK(opened.project.sounds == project.sounds);
    REQUIRE(opened.warnings.size() == 1);
    CHECK(opened.warnings[0].ends_with("it will be silent"));
}

} // namespace ghostline::test
