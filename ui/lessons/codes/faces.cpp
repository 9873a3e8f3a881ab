#include "ui/lessons/codes/faces.h"

#include "core/lessons/codes/names.h"

#include <array>
#include <vector>

// Relatives come in households of eight. The place in the household gives the hair's cut, and the
// household gives something to wear. Drawings are 48 by 48, with the eyes at height 27.
namespace hillock::codes {
namespace {

constexpr int household = 8;

struct Cut {
    const char* behind; ///< Paths of hair, behind the head and over it.
    const char* over;
    const char* details = "";
    bool grey = false;
};

constexpr auto spectacles = R"(<g fill="#fff" fill-opacity=".3" stroke="#4a4440" stroke-width="1.2">
    <circle cx="18.2" cy="27" r="4.4"/><circle cx="29.8" cy="27" r="4.4"/><path d="M22.6 26.5h2.8"/></g>)";

constexpr std::array<Cut, household> cuts{{
    {.behind = "M13 15C4 15 3 28 10 30H38C45 28 44 15 35 15Z",
     .over =
         "M24 31.5C20 29 16 32 15.5 34.5C19 35.5 22 35 24 33.5C26 35 29 35.5 32.5 34.5C32 32 28 29 24 31.5Z",
     .details = spectacles,
     .grey = true},
    {.behind = "M17.5 7.5a6.5 6.5 0 1 1 13 0a6.5 6.5 0 1 1-13 0Z",
     .over = "M8.5 27C6 3 42 3 39.5 27C36 23 29 21 24 16C19 21 12 23 8.5 27Z",
     .details = spectacles,
     .grey = true},
    {.behind = "M10 20h28v4H10Z",
     .over = "M9 26C5 13 13 7 20 7L19 4C34 3 43 12 39 26L36 18C29 20 19 19 14 16Z"},
    {.behind = "M5 45C8 36 2 6 24 6C46 6 40 36 43 45Q24 49 5 45Z",
     .over = "M9 28C7 3 41 3 39 28C35 24 31 20 29 15C24 21 16 23 9 28Z"},
    {.behind = "M9 24C6 1 42 1 39 24Z",
     .over = "M9.5 23C8 4 40 4 38.5 23L35 16H13ZM9.5 28C8 53 40 53 38.5 28C36 35 31 31.5 24 31.5C17 31.5 12 "
             "35 9.5 28Z"},
    {.behind = "M9 38a6 6 0 0 1-4-10a6.5 6.5 0 0 1 2-12a7 7 0 0 1 10-9a8.5 8.5 0 0 1 14 0a7 7 0 0 1 10 9"
               "a6.5 6.5 0 0 1 2 12a6 6 0 0 1-4 10Z",
     .over = "M9 23C9 5 39 5 39 23a5 5 0 0 1-7-5a5 5 0 0 1-8-1a5 5 0 0 1-8 1a5 5 0 0 1-7 5Z"},
    {.behind = "M11 18C0 15 0 30 2 38C8 36 11 28 11 18ZM37 18C48 15 48 30 46 38C40 36 37 28 37 18Z",
     .over = "M9 26C6 3 42 3 39 26L36 21Q24 18.5 12 21Z",
     .details = R"(<g fill="#e2577b"><circle cx="9" cy="19" r="2.6"/><circle cx="39" cy="19" r="2.6"/></g>)"},
    {.behind = "M20 20h8v4h-8Z",
     .over = "M22 15C17 9 22 3 28 5C32 7 30 12 26 10C28 8 25 7 24 9Q23 12 26 15Z",
     .details = R"(<ellipse cx="24" cy="36" rx="5.5" ry="3.6" fill="#8fd0ea"/>
         <circle cx="24" cy="38.5" r="2.7" fill="none" stroke="#fff" stroke-width="1.4"/>)"},
}};

constexpr std::array<const char*, household> things{
    "",
    R"(<path d="M24 44l-8-3.5v7.5zM24 44l8-3.5v7.5z" fill="#d9433b"/>)",
    R"(<path d="M11 16C11 1 37 1 37 16h8v3H11z" fill="#3f86d1"/>)",
    R"(<path d="M32 12a3 3 0 1 1 4-4a3 3 0 1 1 4 4a3 3 0 1 1-4 4a3 3 0 1 1-4-4" fill="#ff8fb3"/>
       <circle cx="36" cy="12" r="2" fill="#ffe066"/>)",
    R"(<path d="M13 14l2-10h18l2 10h10v3H3v-3z" fill="#e3bd5c"/><path d="M13.5 11h21l.5 3H13z" fill="#a5522d"/>)",
    R"(<path d="M11 40q13 7 26 0v5q-13 5-26 0z" fill="#4aa860"/>)",
    R"(<path d="M16 14L24 0l8 14q-8 3-16 0z" fill="#9a6ad6"/><circle cx="24" cy="9" r="2" fill="#ffe066"/>)",
    R"(<path d="M7 26C4-1 44-1 41 26" fill="none" stroke="#f08a2c" stroke-width="2.5"/>
       <path d="M10 22H6q-4 5.5 0 11h4zM38 22h4q4 5.5 0 11h-4z" fill="#f08a2c"/>)",
};

QByteArray drawFace(int index) {
    constexpr std::array skins{"#e8b98f", "#f7d5b8", "#c68a5b", "#f0c29c", "#a9714a", "#d9a273", "#fbdcc6"};
    constexpr std::array hairs{"#4b3427", "#8a4526", "#3a3335", "#d9a637", "#6b4226", "#c2602c"};
    const int place = index % household;
    const Cut& cut = cuts.at(place);
    QByteArray svg = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">
        <g stroke="currentColor" stroke-width=".6" stroke-opacity=".7" stroke-linejoin="round">
          <path d="BEHIND" fill="HAIR"/>
          <g fill="SKIN"><circle cx="9.5" cy="28" r="3"/><circle cx="38.5" cy="28" r="3"/>
            <ellipse cx="24" cy="27" rx="14.5" ry="16.5"/></g></g>
        <g fill="#f0706a" fill-opacity=".35"><circle cx="14.5" cy="32.5" r="2.8"/><circle cx="33.5" cy="32.5" r="2.8"/></g>
        <path d="OVER" fill="HAIR"/>
        <g fill="#2a211d"><circle cx="18.2" cy="27" r="1.8"/><circle cx="29.8" cy="27" r="1.8"/></g>
        <path d="M19.3 35q4.7 1.3 9.4 0q-1 4.5-4.7 4.5t-4.7-4.5z" fill="#fff" stroke="#8c3a32" stroke-width="1"
              stroke-linejoin="round"/>
        DETAILS THING</svg>)";
    return svg.replace("BEHIND", cut.behind)
        .replace("OVER", cut.over)
        .replace("DETAILS", cut.details)
        .replace("THING", things.at(index / household))
        .replace("SKIN", skins.at(index % skins.size()))
        .replace("HAIR", cut.grey ? "#c9ccd2" : hairs.at((index + index / household * 3 + 4) % hairs.size()));
}

} // namespace

const QByteArray& faceOf(int item) {
    static const std::vector<QByteArray> faces = [] {
        std::vector<QByteArray> drawn(mostRelatives);
        for (int i = 0; i < mostRelatives; ++i)
            drawn[i] = drawFace(i);
        return drawn;
    }();
    return faces.at(item - 1);
}

} // namespace hillock::codes
