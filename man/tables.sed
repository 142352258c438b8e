# lowdown boxes every cell of a table, in narrow columns. This drops the boxes, sets the cells from
# the left, and gives the last column the rest of the line.
/^\.TS$/,/^\.TE$/{
s/ expand allbox;$/;/
s/^\(\([lrc] \)*\)l\.$/\1lx./
/T{$/a\
.na
}
/^\.TS$/i\
.LP
