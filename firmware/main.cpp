// Stands in for the Arduino core when `make` builds a sketch, so that the images hold none of its LGPL code.

void setup();
void loop();

int main() {
  setup();
  for (;;) loop();
}
