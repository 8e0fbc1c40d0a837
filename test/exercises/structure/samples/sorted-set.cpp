#include <iostream>
#include <memory>
#include <string>
class WordList { struct Link { std::string word; std::unique_ptr<Link> next; }; std::unique_ptr<Link> head; public:
  bool insert(const std::string& w) { auto* at = &head; while (*at && (*at)->word < w) at = &(*at)->next; if (*at && (*at)->word == w) return false; auto n = std::make_unique<Link>(); n->word = w; n->next = std::move(*at); *at = std::move(n); return true; }
  bool remove(const std::string& w) { for (auto* at = &head; *at && (*at)->word <= w; at = &(*at)->next) if ((*at)->word == w) { *at = std::move((*at)->next); return true; } return false; }
  int find(const std::string& w) const { int i = 1; for (Link* p = head.get(); p; p = p->next.get(), i++) if (p->word == w) return i; return 0; }
};
