# An engine that always plays in the corner.
while read -r verb _; do case $verb in START) echo OK ;; DONE) echo 0,0 ;; esac; done
