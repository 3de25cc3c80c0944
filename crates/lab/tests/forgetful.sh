# The baseline, but its second move is lost.
./pbrain-score-table | { read -r ok; echo "$ok"; read -r move; echo "$move"; read -r _ && echo ERROR; }
