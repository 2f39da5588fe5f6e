// finds 65535, refused 65536
%r:$n, %last = my.op
