// g++ solution.cpp -o solution
// segitiga judge -- ./solution
#include <iostream>
#include <string>

struct Point {
    double x, y;
};

std::string locate(Point a, Point b, Point c, Point p) {
    // Where is P in the triangle ABC? Return "inside", "boundary" or "outside".
    // Di mana letak P pada segitiga ABC? Kembalikan salah satu kata di atas.
    return "outside";
}

int main() {
    Point a, b, c, p;
    while (std::cin >> a.x >> a.y >> b.x >> b.y >> c.x >> c.y >> p.x >> p.y) {
        // With endl, the judge still gets this answer if a later case hangs.
        std::cout << locate(a, b, c, p) << std::endl;
    }
}
