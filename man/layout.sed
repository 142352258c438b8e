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

# A terminal shows the font for code as plain text, in which a key such as u is lost.
s/\\fC/\\fB/g

# Indent the blocks of code, and never hyphenate, which would split the name of an option.
/^\.EX$/i\
.RS 4
/^\.EE$/a\
.RE
/^\.TH /a\
.nr HY 0\
.nh
