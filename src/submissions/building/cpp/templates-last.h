// Visual Studio lets a template say cout without std::. Templates are parsed after everything else, so only they see this.
using std::cerr;
using std::cin;
using std::cout;
using std::endl;
