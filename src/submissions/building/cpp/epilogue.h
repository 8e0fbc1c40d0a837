// Comes after every file of a submission.

// Visual Studio lets a template say cout without std::. Templates are parsed last, so only they see these.
using std::cerr;
using std::cin;
using std::cout;
using std::endl;

// A template that lacks its closing brace swallows all that follows it, without an error. Then this is missing.
int nemo_reached_the_end = 1;
