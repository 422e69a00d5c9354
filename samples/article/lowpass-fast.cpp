// The same filter in constant time, with a running sum and a ring of readings. As in the article,
// "Roh" shows the ring's last slot, which is not always the newest reading.
// Ported from Andreas Meile, "Programmierung butterweicher und flimmerfreier Animationen" (2000).
#include <retrace/basic.hpp>
using namespace qb;

namespace program {
Single t0, ts, tGed, tGedAlt, DivK, tRohNeu;
Integer n, i, h;
Array<Single> tRoh;

void main() {
  INPUT("Dämpfstärke (Anzahl Werte)", n);
  DIM(tRoh, {1, n});

  t0 = TIMER() + 10_s;
  ts = 0_s;
  FOR(i, 1, n) {
    tRoh(i) = TIMER() - t0;
    ts = ts + tRoh(i);
  }
  tGed = TIMER() - t0;
  h = 1;

  DivK = 2_s / (CSNG(n) * CSNG(n + 1));
  while (INKEY() == "") {
    tRohNeu = TIMER() - t0;
    tGed = tGed + (tRohNeu * CSNG(n) - ts) * DivK;
    ts = ts + tRohNeu - tRoh(h);
    tRoh(h) = tRohNeu;
    h = h % n + 1;

    PRINT.USING("Roh: ###.####### Gedämpft: ###.####### Differenz: ###.#####")
        << tRoh(n) << tGed << tGed - tGedAlt;
    tGedAlt = tGed;
  }
}
}  // namespace program

int main(int argc, char** argv) { return qb::run(argc, argv, program::main, {.cpu = "p3"}); }
