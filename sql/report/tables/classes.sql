-- A class. The members that the page has are `count` pairs, from `first` on.
select * exclude (number) from report_classes
order by number;
